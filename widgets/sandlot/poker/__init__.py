"""Poker hands with wild cards: ranking, exact counts and showdown odds."""

from importlib import import_module
from typing import TYPE_CHECKING

from sandlot.poker.cards import CardError, card_ids, card_text
from sandlot.poker.counts import count_hands
from sandlot.poker.hand import Hand, best_hand, hand_so_far, why
from sandlot.poker.order import CATEGORIES, category_of
from sandlot.poker.ranking import ranking_for

if TYPE_CHECKING:
    from sandlot.poker.batch import rank_many
    from sandlot.poker.showdowns import deal_showdowns

__all__ = [
    "CATEGORIES",
    "CardError",
    "Hand",
    "best_hand",
    "card_ids",
    "card_text",
    "category_of",
    "count_hands",
    "deal_showdowns",
    "hand_so_far",
    "rank_many",
    "ranking_for",
    "why",
]

_NEED_NUMPY = {"rank_many": "batch", "deal_showdowns": "showdowns"}


def __getattr__(name: str) -> object:
    if name not in _NEED_NUMPY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_NEED_NUMPY[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_NEED_NUMPY})
