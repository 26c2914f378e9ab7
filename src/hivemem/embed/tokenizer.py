"""Turns text into a model's token ids, reading no more of a long text than the model will."""

from pathlib import Path
from typing import Any, NamedTuple

_FIRST_READ = 4096  # Characters: more than 512 tokens of ordinary text take.
_LONGEST_WORD = 100  # In tokens. WordPiece turns any longer word into one unknown token.


class Tokens(NamedTuple):
    ids: list[int]
    types: list[int]
    """Which text of a pair each token belongs to."""


class Tokenizer:
    def __init__(self, path: Path) -> None:
        import tokenizers

        try:
            tokenizer: Any = tokenizers.Tokenizer.from_file(str(path))
        except Exception as error:
            raise ValueError(f"{path} is damaged ({error})") from error
        # The files often ask to pad and cut at 128 tokens, whatever the model reads.
        if hasattr(tokenizer, "compile"):  # tokenizers 1.0 and later
            tokenizer.padding = tokenizer.truncation = None
            tokenizer = tokenizer.compile()
        else:
            tokenizer.no_padding()
            tokenizer.no_truncation()
        self._tokenizer = tokenizer
        # Most models close a text with a special token, such as [SEP], which a cut must keep.
        closed = tokenizer.encode("a").ids[-1:] == tokenizer.encode("").ids[-1:]
        self._closing_tokens = int(closed)

    def count(self, text: str) -> int:
        """Special tokens are included."""
        return len(self._tokenizer.encode(text).ids)

    def encode(self, text: str, limit: int, query: str | None = None) -> Tokens:
        """At most `limit` tokens. With a query, they are those of the pair (query, text)."""
        size = _FIRST_READ
        while True:
            if query is None:
                encoding = self._tokenizer.encode(text[:size])
            else:  # The one way to encode a pair that tokenizers 0.x and 1.x share.
                [encoding] = self._tokenizer.encode_batch([(query, text[:size])])
            ids = encoding.ids
            # The margin keeps a word that the cut has split out of the result.
            if size >= len(text) or len(ids) > limit + _LONGEST_WORD:
                return Tokens(self._cut(ids, limit), self._cut(encoding.type_ids, limit))
            size *= 8

    def _cut(self, values: list[int], limit: int) -> list[int]:
        if len(values) <= limit:
            return values
        closing = self._closing_tokens
        return values[: limit - closing] + values[len(values) - closing :]
