"""Distance Playground. The library is `distance_playground.core`."""
