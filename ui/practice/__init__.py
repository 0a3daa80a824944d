"""Checks from the chosen lessons, mixed, with the missed ones brought back."""
