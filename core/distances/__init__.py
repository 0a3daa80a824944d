"""The distances themselves: their definitions, their table, and the conditions on a metric."""
