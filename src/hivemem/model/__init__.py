"""Values that cross the public API, and their validation. Standard library only."""
