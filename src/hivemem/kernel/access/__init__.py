"""Who may read and change what, as SQL conditions that every read and write uses."""
