"""Relations between experiences, entities, and walks over both."""
