"""Moves records between databases, and merges them so that all end up alike."""
