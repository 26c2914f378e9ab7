"""The screening of writes, and the agents' profiles that it compares them with."""
