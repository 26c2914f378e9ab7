"""Saving, comparing, merging and replaying checkpoints."""
