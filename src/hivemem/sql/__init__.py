"""Transactions, dialects and schemas. Nothing here knows of a feature."""
