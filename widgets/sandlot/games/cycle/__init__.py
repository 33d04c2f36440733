"""The Cycle: Minor League and Big League. Collect a single, a double, a triple and a home run."""

from sandlot.games.cycle.decks import cards
from sandlot.games.cycle.exhibits import big_cards, boxes

__all__ = ["big_cards", "boxes", "cards"]
