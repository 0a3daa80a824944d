"""Vectors in space: angles, balls, inner products, kernels and projections."""
