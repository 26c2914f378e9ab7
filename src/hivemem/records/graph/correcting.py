"""Recording an experience together with the link that makes it a correction of another."""

from hivemem.errors import ValidationError
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.write import Write
from hivemem.model.patch import Patch
from hivemem.records.experiences import writing
from hivemem.records.experiences.writing import Drafts
from hivemem.records.graph import relations
from hivemem.records.graph.relations import SUPERSEDES


def record(write: Write, drafts: Drafts, superseded: bytes) -> ExperienceRow:
    """Store one draft, and link it to the experience that it supersedes.

    A new experience inherits that one's scope and labels. If the draft's key already belongs to an
    experience, that experience is updated instead, and inherits nothing.
    """
    old = write.require(EXPERIENCES, superseded)
    [patch] = drafts.patches
    holder = writing.by_key(write, patch["key"]) if "key" in patch else None
    if holder is None:
        drafts = drafts._replace(patches=[_inherited(write, old, patch) | patch])
    elif holder.id == old.id:
        raise ValidationError(
            f"the key {old.key!r} belongs to the experience that is superseded:"
            " give the key alone to update it, or supersedes alone to keep both"
        )
    [new] = writing.record(write, drafts)
    relations.link(write, [(new.id, old.id, SUPERSEDES)])
    return new


def _inherited(write: Write, old: ExperienceRow, given: Patch) -> Patch:
    fields = {"scope": old.scope, "tags": old.tags, "files": old.files, "user": old.user}
    if write.agent is None and given.get("scope", old.scope) == old.scope == "private":
        fields["agent"] = old.agent  # Otherwise that agent could not read its own correction.
    return fields
