"""A message from one agent to others."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from hivemem.errors import ValidationError
from hivemem.model.access import EVERYONE, GROUP, Grantee, Group

TEXT_BYTES = 16 << 10  # A few pages. A message lands whole in its readers' prompts.


@dataclass(frozen=True, slots=True)
class InboxMessage:
    """A message between agents.

    Attributes:
        id: The message's id.
        sender: The agent that sent it, or None for the owner.
        to: An agent's name, a `Group`, `EVERYONE`, or None for the owner.
        text: What it says.
        reply_to: The id of the message that it answers, if any.
        created_at: When it was sent.
        window: Which running copy of the sender sent it, if it gave a name.
    """

    id: UUID
    sender: str | None
    to: Grantee | None
    text: str
    reply_to: UUID | None
    created_at: datetime
    window: str | None


def recipient(word: str | None, answered: InboxMessage | None) -> Grantee | None:
    """Whom a command or a tool means by a name, "group:NAME", "everyone" or "owner".

    Without a word, it is the sender of the message that is being answered.
    """
    if word is None:
        if answered is None:
            raise ValidationError("say whom the message is to, or which one it answers")
        return answered.sender
    return None if word.lower() == "owner" else grantee_named(word)


def grantee_named(word: str) -> Grantee:
    """No agent can be called "group:NAME", "everyone" or "*", so those words mean many."""
    if word.startswith(GROUP):
        return Group(word.removeprefix(GROUP))
    return EVERYONE if word.lower() in ("everyone", "*") else word


def name_of(party: Grantee | None) -> str:
    """The reverse of `recipient`."""
    if isinstance(party, Group):
        return GROUP + party.name
    return "everyone" if party is EVERYONE else party or "owner"
