"""One end user's part of a collective: finding it, exporting it and erasing it."""
