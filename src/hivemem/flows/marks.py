"""Works out whether memories are superseded, disputed or stale, for tools, commands and hooks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from hivemem.errors import HivememError
from hivemem.flows import stale
from hivemem.flows.stale import Change
from hivemem.flows.work_tree import WorkTree
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.model import ids
from hivemem.model.briefing import quoted_name
from hivemem.model.context import Context
from hivemem.model.experience import Experience
from hivemem.model.graph import Relation
from hivemem.records.graph.corrections import Corrections, disputes
from hivemem.records.graph.relations import SUPERSEDES
from hivemem.sql.clause import Clause


class Marks(NamedTuple):
    actor: Actor
    tree: WorkTree | None
    """Outside a repository, no memory is stale."""
    also: Sequence[Actor] = ()
    """The other collectives from which the memories may come."""

    def remember_files(self, memory: Experience) -> None:
        """Store the digests of a memory's files, so that a later change marks it as stale."""
        if self.tree:
            stale.remember_files(self.actor, self.tree, memory)

    def after_writing(
        self, memory: Experience, *, rewritten: bool = True, corrects: UUID | None = None
    ) -> list[str]:
        """Returns notes for the writer. With `rewritten`, it also stores the files' digests.

        It never fails, since that would make a successful write look failed.
        """
        if memory.quarantine_reason:
            return ["It is held for the owner's review, and cannot be found until then."]
        notes = []
        with suppress(HivememError):
            if correction := self.superseded([memory]).get(memory.id):
                notes.append(f"It is superseded by {correction}, which searches show in its place.")
            if corrects:
                notes += self._dispute(memory.id, corrects)
            if rewritten:
                self.remember_files(memory)
        return notes

    def after_linking(self, link: Relation) -> list[str]:
        return self._dispute(link.source, link.target) if link.type == SUPERSEDES else []

    def _dispute(self, source: UUID, target: UUID) -> list[str]:
        with self.actor.read() as view:
            links = disputes(view, [target.bytes], include_superseded=True, as_of=None)
        if any((link.source, link.target) == (source.bytes, target.bytes) for link in links):
            return [
                "You may not change the memory that it corrects, so both are shown as disputed."
            ]
        return []

    def stale(self, memories: Sequence[Experience]) -> dict[UUID, dict[str, Change]]:
        changes: dict[UUID, dict[str, Change]] = {}
        if self.tree:
            for actor in (self.actor, *self.also):
                changes |= stale.find(actor, self.tree, memories)
        return changes

    def superseded(self, memories: Sequence[Experience]) -> dict[UUID, UUID]:
        """Maps the id of each superseded memory to the id of its current correction."""
        among = Clause("e.id = ANY(?) AND e.superseded > 0", [one.id.bytes for one in memories])
        replaced: dict[UUID, UUID] = {}
        for actor in (self.actor, *self.also):
            with actor.read() as view:
                rows = view.stored(EXPERIENCES, among)
                current = Corrections(view, visibility.readable(view)).of(rows)
            for row in rows:
                if new := current.get(row.num):
                    replaced[ids.to_uuid(row.id)] = ids.to_uuid(new.id)
        return replaced

    def briefing(self, context: Context, max_tokens: int | None) -> str:
        """The context as prompt text, in which each memory has its short id."""
        hits = [hit.experience for hit in context.similar]
        changes = self.stale([*context.pinned, *hits, *context.recent, *context.neighbours])

        def annotate(memory: Experience) -> str:
            notes = [f"id {ids.short(memory.id)}"]
            if memory.id in changes:
                notes.append(f"STALE: {stale.in_words(changes[memory.id], quoted_name)}")
            return "; ".join(notes)

        return context.render(max_tokens, annotate=annotate)
