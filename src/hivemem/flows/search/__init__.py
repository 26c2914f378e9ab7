"""A search: `query` checks it, `candidates` and `hybrid` find matches, `pipeline` ranks them."""
