"""Masks secrets in what is about to be embedded and stored, if the collective's guard says so.

It happens before the write's transaction, so a call that is under way when masking is turned on may
finish without it. A mask can be longer than its secret, so masked values are validated again.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from hivemem.kernel.store import Actor, CollectiveState
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.patch import Patch, patch_of
from hivemem.ranking import secrets
from hivemem.records.guard import screening

if TYPE_CHECKING:
    from hivemem.formats import Entity
    from hivemem.model.graph import NewEntity

E = TypeVar("E", "NewEntity", "Entity")
FIELDS = ("content", "details", "metadata", "tags", "files", "task", "source")
"""The fields to mask. The others are identifiers, and masking could make two of them equal."""
_STORED_AS_JSON = ("metadata", "tags", "files")
_QUICK_LOOK_CHARS = 1000  # Looking through this much costs about as much as a read transaction.


def is_on(view: View) -> bool:
    guard = screening.guard_of(view)
    return guard is not None and guard.secrets


def is_needed(state: CollectiveState, texts: Sequence[str]) -> bool:
    """Whether to mask these texts. Call it outside any transaction."""
    if sum(map(len, texts)) <= _QUICK_LOOK_CHARS and not any(map(secrets.may_be_in, texts)):
        return False
    with Actor(state).read() as view:
        return is_on(view)


def added_to(check: Callable[..., str], state: CollectiveState) -> Callable[..., str]:
    """A check from `validate`, of text or of JSON, that also masks what it accepts."""

    def check_and_mask(field: str, value: object, *limit: int) -> str:
        valid = check(field, value, *limit)
        if not is_needed(state, [valid]):
            return valid
        return check(field, secrets.masked_json(value), *limit)

    return check_and_mask


def entities(state: CollectiveState, given: Sequence[E]) -> Sequence[E]:
    """These valid entities, with their properties masked."""
    if not is_needed(state, [validate.to_json(dict(one.properties or {})) for one in given]):
        return given
    return [replace(one, properties=secrets.masked_json(one.properties)) for one in given]


def patches(state: CollectiveState, given: list[Patch]) -> list[Patch]:
    texts = [str(value) for patch in given for field in FIELDS if (value := patch.get(field))]
    return list(map(_masked_patch, given)) if is_needed(state, texts) else given


def changes(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Those of an experience's valid fields that hold secrets, masked."""
    masked = {field: secrets.masked_json(fields[field]) for field in FIELDS if field in fields}
    return {field: value for field, value in masked.items() if value != fields[field]}


def _masked_patch(patch: Patch) -> Patch:
    decoded = {field: json.loads(patch[field]) for field in _STORED_AS_JSON if patch.get(field)}
    return patch | patch_of(changes(patch | decoded))
