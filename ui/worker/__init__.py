"""The same `reply` in the visitor's browser, for when the server is far away."""
