"""A folder for each lesson: its scene, its view, its steps and its style."""
