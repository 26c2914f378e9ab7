"""One module for each stored noun: its table, and plain functions that take a view or a write."""
