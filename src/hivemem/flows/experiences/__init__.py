"""The steps of writing experiences that come before the write lock."""
