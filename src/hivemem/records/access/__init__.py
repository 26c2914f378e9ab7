"""Grants, groups and delegations: the stored rights that `kernel.access` evaluates."""
