"""Streamlit's part, of which nothing shows: its pages, its file picker, and the slow way for requests."""
