"""What a dream proposes, what it plans to do with that, and what it has done."""

from typing import NamedTuple

from hivemem.flows.dream import twins
from hivemem.flows.dream.duplicates import Memory
from hivemem.flows.dream.insight import Insight
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.records.experiences.writing import Drafts


class Proposals(NamedTuple):
    """New memories. Until it is stored, the one at offset `n` has the negative number `~n`."""

    drafts: Drafts
    insights: list[Insight]

    def row(self, offset: int) -> ExperienceRow:
        return self.insights[offset].row(offset)._replace(**self.drafts.patches[offset])

    def memory(self, offset: int) -> Memory:
        vector = None if self.drafts.vectors is None else bytes(self.drafts.vectors[offset])
        memory = Memory(self.row(offset), vector, anchored=False, writable=True)
        memory.confirms = self.insights[offset].confirms is not None
        return memory


class Plan(NamedTuple):
    keepers: list[Memory]
    """The proposals to add, and the stored memories that were checked for duplicates and stay."""
    evicted: list[ExperienceRow]
    twins: list[twins.Twins]

    @property
    def added(self) -> list[Memory]:
        return [keeper for keeper in self.keepers if keeper.proposed]

    @property
    def folded(self) -> list[ExperienceRow]:
        return [one.row for keeper in self.keepers for one in keeper.duplicates if not one.proposed]


class Outcome(NamedTuple):
    plan: Plan
    """The plan, without any new memory that the guard quarantined."""
    added: list[ExperienceRow]
    superseded: list[ExperienceRow]
    confirmed: list[ExperienceRow]
