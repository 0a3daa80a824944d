"""A slide is all on the stage."""
