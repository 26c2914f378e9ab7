"""The masking of secrets, and the owner's review of quarantined experiences."""
