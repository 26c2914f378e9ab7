"""The steps of saving a session that come before the write lock."""
