"""A caller's fields for an experience, checked and in their stored form."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias, get_args

from hivemem.errors import ValidationError
from hivemem.model import kinds, validate
from hivemem.model.experience import Fields, Scope, Tier

Patch: TypeAlias = dict[str, Any]
"""Values by column. `ttl` and `details` are converted later, when the time and row are known."""

TIERS: tuple[str, ...] = get_args(Tier)
SCOPES: tuple[str, ...] = get_args(Scope)
NAMES = ("key", "agent", "user", "task", "session", "speaker", "source")
CLEARABLE = frozenset({*NAMES, "details", "tags", "files", "metadata", "expires_at"})


def _labels(field: str, value: object) -> str | None:
    labels = validate.labels(
        field, value, validate.file_name if field == "files" else validate.name
    )
    return validate.to_json(labels) if labels else None


def _metadata(field: str, value: object) -> str | None:
    stored = validate.json_object(field, value)
    return None if stored == "{}" else stored


def _kind(field: str, value: object) -> str:
    if type(value) in kinds.KIND_OF:
        raise ValidationError(f"give the {type(value).__name__} as details, which sets the {field}")
    return validate.choice(field, value, kinds.KINDS)


def _details(field: str, value: object) -> dict[str, Any]:
    if type(value) in kinds.KIND_OF:
        return vars(value)
    if not isinstance(value, Mapping):
        raise validate.refusal(field, "must be a dict or a kind's details, such as Solution", value)
    return dict(value)


_CHECKS: dict[str, Callable[[str, Any], object]] = {
    "content": validate.text,
    "kind": _kind,
    "details": _details,
    "tier": partial(validate.choice, options=TIERS),
    "tags": _labels,
    "files": _labels,
    "metadata": _metadata,
    "importance": validate.fraction,
    "confidence": validate.fraction,
    "scope": partial(validate.choice, options=SCOPES),
    "created_at": validate.moment,
    "expires_at": validate.moment,
    "ttl": validate.duration,
    "pinned": validate.flag,
    **dict.fromkeys(NAMES, validate.name),
}


def patch_of(given: Mapping[str, Any], *, clearing: bool = False) -> Patch:
    """Check every field but the embedding. None is "not given" or, when `clearing`, "empty it"."""
    patch: Patch = {}
    for field, value in given.items():
        if value is not None and field in _CHECKS:
            patch[field] = _CHECKS[field](field, value)
        elif field not in _CHECKS and field != "embedding":
            known = ", ".join(Fields.__annotations__)
            raise ValidationError(f"an experience has no field {field!r}; its fields are {known}")
        elif clearing and field in CLEARABLE:
            patch[field] = None
    if clearing and "ttl" in given and "ttl" not in patch:
        patch.setdefault("expires_at", None)
    if "ttl" in patch and patch.get("expires_at") is not None:
        raise ValidationError("give either ttl or expires_at, not both")
    implied = kinds.KIND_OF.get(type(given.get("details")))
    if implied and patch.setdefault("kind", implied) != implied:
        raise ValidationError(f"kind is {patch['kind']}, but the details are those of {implied}")
    if "kind" in patch and patch.get("details") is not None:
        kinds.details_json(patch["kind"], patch["details"])  # Refused before any embedding.
    return patch
