"""hivemem behind other frameworks' interfaces. Each module imports its framework and no other."""
