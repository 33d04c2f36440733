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
    from sandlot.poker.gallery import order_of_hands, show_cards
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
    "order_of_hands",
    "rank_many",
    "ranking_for",
    "show_cards",
    "why",
]

# Loaded on first use, so that ranking one hand needs neither NumPy nor the art.
_HOMES = {
    "rank_many": "batch",
    "deal_showdowns": "showdowns",
    "order_of_hands": "gallery",
    "show_cards": "gallery",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
