"""Every error that hivemem raises."""


class HivememError(Exception):
    """The base class of all of hivemem's errors. Catch it to handle any of them."""


class ValidationError(HivememError, ValueError):
    """An argument is malformed or exceeds a limit. The message names it, and nothing changed."""


class NotFoundError(HivememError, LookupError):
    """The thing that you tried to change does not exist, or the acting agent may not read it."""


class ConflictError(HivememError):
    """The call clashes with what is stored, such as a newer version or someone else's claim."""


class PermissionDeniedError(HivememError):
    """The acting agent lacks the permission for this call, or only the owner may make it."""


class ReadOnlyError(HivememError):
    """You tried to write to a database that is open for reading only."""


class EmbeddingError(HivememError):
    """The embedder failed, is missing, or is not the one that the collective was made with."""


class StorageError(HivememError):
    """The database is busy, full, damaged, unreachable or closed, or has a newer format."""


class ReplicationError(HivememError):
    """A sync with another database was refused, or could not be completed."""
