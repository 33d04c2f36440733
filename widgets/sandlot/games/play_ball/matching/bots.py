"""Bots for the matching games."""

from collections.abc import Sequence

from sandlot.games.play_ball.matching.moves import Move
from sandlot.games.play_ball.matching.rules import View


def rookie(view: View, moves: Sequence[Move], luck: float) -> Move:
    """Matches when it can, but adds no more than two numbers if it can help it."""
    matches = [move for move in moves if move.verb == "match"]
    choices = [move for move in matches if len(move.cards) <= 3] or matches or moves
    return choices[int(luck * len(choices))]
