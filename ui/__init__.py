"""What the pages share: the shell, scenes, translation and widgets."""
