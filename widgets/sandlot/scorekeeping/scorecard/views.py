"""The parts of the board that every kind of scoring shares."""

from collections.abc import Callable

from sandlot.art import scorecard as art
from sandlot.art.scorecard_keys import bases_and_outs
from sandlot.language import _
from sandlot.scene import Box as Group
from sandlot.scene import Chip, Handler, Item, Node, Sheet, Text, Zone, column, picture, row
from sandlot.scorekeeping.scorebook import Box, Card, Scorebook, Side, Situation
from sandlot.scorekeeping.scorebook.teams import SIDES
from sandlot.scorekeeping.scorebook_pictures import box_picture, grid, line_score_rows, lineup_names
from sandlot.scorekeeping.scorecard import words

_WIDTH = 780
_CARD_WIDTH, _PANEL_WIDTH = 340, 400
_CELL = 64


def sheet(
    card: Card,
    side: Side,
    chosen: Box | None = None,
    on: Callable[[Box], Handler | None] = lambda box: None,
    width: float = _CARD_WIDTH,
) -> Sheet:
    """One team's page, scrolled to the `chosen` box, which may be the empty one of the batter."""
    page = getattr(card, side)
    blank = Item(art.box(art.Marks(), ""))
    rows: list[list[Item | str]] = []
    for slot, (stints, boxes) in enumerate(zip(page.rows, grid(page), strict=True), 1):
        names = " / ".join(line.name for line in lineup_names(stints))
        rows.append([f"{slot}. {names}"])
        rows[-1] += [Item(box_picture(box), on=on(box)) if box else blank for box in boxes]
    if chosen and (chosen.inning, chosen.column) in page.columns:
        place = page.columns.index((chosen.inning, chosen.column)) + 1
        rows[chosen.slot - 1][place] = Item(box_picture(chosen), on=on(chosen), mark="chosen")
    headings = [page.line.name, *(str(inning) for inning, _column in page.columns)]
    label = _("Scorecard of {team}").format(team=page.line.name)
    return Sheet(label, headings, rows, cell=(_CELL, _CELL), lead=116, width=width, height=316)


def line_score(card: Card) -> Sheet:
    """The totals come first, since a long game scrolls."""
    headings, *rows = ([name, *cells[-3:], *cells[:-3]] for name, *cells in line_score_rows(card))
    for each in rows:
        each[0] = each[0] if len(each[0]) < 10 else f"{each[0][:7]}…"
    return Sheet(_("Line score"), headings, rows, cell=(21, 22), lead=88, width=_CARD_WIDTH)


def scoreboard(now: Situation) -> Zone:
    sign = bases_and_outs(words.half_name(now), now.occupied, now.outs, words.situation(now))
    return picture(sign, sign.height, "situation")


def chips(book: Scorebook, now: Situation) -> list[Chip]:
    at_bat = None if now.over else now.batting.side
    return [
        Chip(side, book.teams[side].name, str(now.dugout(side).runs), active=side == at_bat)
        for side in SIDES
    ]


def beside(card: Card, page: Sheet, *panel: Node | None) -> Group:
    """The card on the left, and what to do with it on the right."""
    return row(
        column(line_score(card), page, gap=6),
        column(*panel, width=_PANEL_WIDTH, gap=8),
        width=_WIDTH,
    )


def credited(board: Node, book: Scorebook) -> Node:
    """The board over the game's notice, which must show wherever the game does."""
    notice = Text(book.notice, size=12, width=_WIDTH - 20) if book.notice else None
    return column(board, notice, gap=6)


def box_of(card: Card, side: Side, entry: int) -> Box | None:
    """The box that an entry was written in: the batter's, or else a runner's."""
    boxes: list[Box] = getattr(card, side).boxes
    batters = (box for box in boxes if box.entry == entry)
    runners = (
        box for box in boxes if any(leg and leg.entry == entry for leg in (*box.legs, box.put_out))
    )
    return next(batters, None) or next(runners, None)
