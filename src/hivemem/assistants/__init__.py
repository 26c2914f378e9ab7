"""Coding assistants: registering with each host, and answering its hooks."""
