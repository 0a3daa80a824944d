"""Lectures: their file, and the page on which they are started and put together."""
