"""A visitor's table on any page: how it is kept and read, and the questions about it."""
