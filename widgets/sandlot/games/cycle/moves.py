"""The moves of The Cycle and their notation."""

from typing import NamedTuple

from sandlot.engine.game import split_verb, unreadable
from sandlot.games.cycle.decks import PitchCard, read_pitches

_EXAMPLES = ("pitch", "swing", "draw", "pitch curve", "swing slider")


class Move(NamedTuple):
    """`card` is chosen from the hand in Big League. Minor League flips the top of a pile."""

    verb: str
    card: PitchCard | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else self.verb

    def __repr__(self) -> str:
        return f"<{self}>"


DRAW = Move("draw")


def read_move(text: str) -> Move:
    verb, rest = split_verb(text, _EXAMPLES)
    named = read_pitches(rest)
    if len(named) > (verb != "draw"):
        raise unreadable(text, _EXAMPLES)
    return Move(verb, *named)
