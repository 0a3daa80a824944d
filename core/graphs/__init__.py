"""Data with no coordinates: edges, hops and the eigenmap."""
