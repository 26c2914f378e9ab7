"""Refits the weights of hybrid search's signals, to show how much they owe to one data set."""

from typing import Any

import numpy as np

from hivemem import Hit

Found = tuple[list[Hit], set[str]]
"""The hits for a question, and the keys of its evidence."""


def cross_validated(folds: list[list[Found]]) -> list[float]:
    """Each question's recall at 10, with weights that were fitted from zero on the other folds."""
    names = sorted({name for fold in folds for hits, _ in fold for name in hits[0].parts})
    arrays = [_arrays(fold, names) for fold in folds]
    shares = []
    for left_out, (signals, credit) in enumerate(arrays):
        others = arrays[:left_out] + arrays[left_out + 1 :]
        weights = _fitted(*map(np.concatenate, zip(*others, strict=True)))
        top = np.argsort(-(signals @ weights), axis=1)[:, :10]
        shares += np.take_along_axis(credit, top, axis=1).sum(axis=1).tolist()
    return shares


def _arrays(fold: list[Found], names: list[str]) -> tuple[Any, Any]:
    signals = [[[hit.parts.get(name, 0) for name in names] for hit in hits] for hits, _ in fold]
    credit = [[(hit.experience.key in keys) / len(keys) for hit in hits] for hits, keys in fold]
    return np.array(signals), np.array(credit)


def _fitted(signals: Any, credit: Any) -> Any:
    """Gradient ascent on the likelihood that a softmax over the scores gives to the evidence."""
    weights = np.zeros(signals.shape[2])
    for _ in range(1000):
        scores = signals @ weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        expected = odds / odds.sum(axis=1, keepdims=True) * credit.sum(axis=1, keepdims=True)
        weights += 0.2 * np.einsum("qh,qhs->s", credit - expected, signals) / len(signals)
    return weights
