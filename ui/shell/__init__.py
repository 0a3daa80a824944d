"""What Streamlit draws, under the stage: uploads and folds."""
