"""What surrounds a stage: the header, the footer, the dialogs and the way through a lecture."""
