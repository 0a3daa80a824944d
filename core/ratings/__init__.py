"""Users' ratings with gaps: reading them, and who rates like whom."""
