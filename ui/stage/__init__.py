"""Scenes, widgets and `reply`: all that a lesson needs, with no Streamlit and no session."""
