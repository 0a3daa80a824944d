"""One module per lesson: its scene, presets and exercises. The page of the same name draws it."""
