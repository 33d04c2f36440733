"""Pieces of the table that the three Play Ball games share."""

from collections.abc import Iterable, Sequence
from typing import Any

from sandlot.art import table_art
from sandlot.art.drawing import Art, draw, side_by_side, text
from sandlot.art.palette import CREAM, INK
from sandlot.games.play_ball.deck import PlayBallCard, read_cards
from sandlot.language import ngettext
from sandlot.presenter import Moment
from sandlot.scene import Handler, Item, Zone, picture


def card_items(
    moment: Moment[Any, Any], zone: str, cards: Iterable[PlayBallCard], *, pickable: bool
) -> list[Item]:
    """Face-up cards, shining where the coach points."""
    shining = [card for where, card in (moment.note.glow if moment.note else ()) if where == zone]
    items = []
    for card in cards:
        item = Item(card.art())
        if pickable:
            item.pick, item.word = card, str(card.value)
        if card in shining:
            shining.remove(card)
            item.mark = "glow"
        items.append(item)
    return items


def draw_pile(
    moment: Moment[Any, Any], size: int, height: float, on: Handler | None = None
) -> Zone:
    label = ngettext("Draw pile, {count} card", "Draw pile, {count} cards", size).format(count=size)
    top = Item(table_art.pile_top(size), on=on, label=label)
    if moment.note and ("pile", None) in moment.note.glow:
        top.mark = "glow"
    caption = ngettext("{count} left", "{count} left", size).format(count=size)
    return Zone("pile", label, [top], height, caption=caption, summary=on is None)


def coach_picture(art: Art, width: float, height: float) -> Zone:
    """The coach's picture, as large as fits."""
    return picture(art, round(min(height, width * art.height / art.width)), "coach")


def card_sum(*sides: Sequence[PlayBallCard] | int, ink: str = CREAM) -> Art:
    """An equation written in cards."""

    def sign(words: object) -> Art:
        return draw(46, 140, str(words), [text(words, 23, 88, 52, ink, fit=60)])

    pieces: list[Art] = []
    for side in sides:
        terms = [sign(side)] if isinstance(side, int) else [card.art() for card in side]
        for index, term in enumerate(terms):
            pieces += [sign("+" if index else "="), term]
    return side_by_side(pieces[1:], gap=4, label=" ".join(piece.label for piece in pieces[1:]))


def example(*sides: str | int) -> Art:
    """`card_sum` for the rules sheet."""
    return card_sum(
        *(side if isinstance(side, int) else read_cards(side) for side in sides), ink=INK
    )


def some_cards(names: str) -> Art:
    return side_by_side(card.art() for card in read_cards(names))
