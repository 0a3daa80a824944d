"""The same `reply` in the browser if the server is far, or in a second process if it is busy."""
