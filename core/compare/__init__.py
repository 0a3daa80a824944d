"""Which distance suits a table: features, cross-validation, neighbours, a map and a script."""
