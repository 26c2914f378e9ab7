"""Screening of writes, the agents' profiles that it compares them with, and the quarantine."""
