"""The parts of the your_data page: one module for each view, and what they share."""
