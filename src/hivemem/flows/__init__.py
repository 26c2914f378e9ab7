"""Jobs that span several records, or that do slow work outside the transaction."""
