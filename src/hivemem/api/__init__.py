"""The handles that callers hold. They check arguments, open a transaction, and delegate."""
