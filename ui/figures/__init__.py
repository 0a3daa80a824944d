"""Drawing parts of the larger pages."""
