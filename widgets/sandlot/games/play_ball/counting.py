"""Counting cards, as the pros do."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from sandlot.games.play_ball.deck import Cards, PlayBallCard


@lru_cache(maxsize=16)
def _copies(deck: Cards) -> dict[PlayBallCard, int]:
    return dict(Counter(deck))


def unseen(deck: Cards, *seen: Iterable[PlayBallCard]) -> dict[PlayBallCard, int]:
    """How many copies of each card are in the pile or in other people's hands."""
    left = _copies(deck).copy()
    for cards in seen:
        for card in cards:
            left[card] -= 1
    return left


def rounded(worth: float) -> float:
    """Python versions add floats differently in the last digit, which must not break a tie."""
    return round(worth, 9)
