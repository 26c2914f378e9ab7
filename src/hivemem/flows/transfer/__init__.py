"""What dumps and replication share: gathering, checking and merging records."""
