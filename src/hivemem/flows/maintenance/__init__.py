"""Jobs on a whole database or collective: backup, check, compact, verify and reembed."""
