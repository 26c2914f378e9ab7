"""Folders of Markdown and text files, in and out: one experience for each file."""
