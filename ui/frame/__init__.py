"""What surrounds a stage: the toolbar, a lecture's arrows and Share. As pure as the stage itself."""
