"""Every error that hivemem raises."""


class HivememError(Exception):
    """The base of all hivemem errors."""


class ValidationError(HivememError, ValueError):
    """An argument is malformed or past a limit. Nothing was changed."""


class NotFoundError(HivememError, LookupError):
    """The thing to change does not exist, or the acting agent may not see it."""


class ConflictError(HivememError):
    """The call relied on a state that no longer holds, such as an earlier version."""


class PermissionDeniedError(HivememError):
    """The acting agent can see the thing, and may not do this to it."""


class ReadOnlyError(HivememError):
    """A write was made through a database that is open for reading only."""


class EmbeddingError(HivememError):
    """The embedder is missing, is not the collective's own, or failed."""


class StorageError(HivememError):
    """The database is busy, full, corrupt, unreachable, closed or of a newer format."""


class ReplicationError(HivememError):
    """An exchange with a peer was refused or could not be completed."""
