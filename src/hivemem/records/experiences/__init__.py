"""Writing, listing, versioning and removing experiences."""
