"""One page of rules for each game: the table's own, and the chores that the table does unasked."""

from typing import NamedTuple

from sandlot.art.drawing import Art
from sandlot.art.palette import RULE
from sandlot.games import Kit
from sandlot.language import N_, _
from sandlot.pdf import Paper
from sandlot.printing.page import HEADING, Area, Page


class SetUp(NamedTuple):
    needs: str
    steps: tuple[str, ...]
    reminders: tuple[str, ...]


_NUMBER_CARDS = N_("Use the Play Ball deck without its six action cards.")
_MATCHING_STEPS = (
    N_("Shuffle. Lay nine cards face up in the center."),
    N_("Deal three cards to each player. The rest are the pile, face down."),
)
_MATCHING_REMINDERS = (
    N_("Make one match a turn, and keep its cards. If you can match, you must."),
    N_("After your turn, fill your hand to three cards. Then fill the center to nine."),
    N_("A wild is just its number. A player with no cards is skipped."),
)
_CYCLE_DECKS = N_("Use the Pitch (red), Hit (blue) and Ball In Play (white) decks.")
_CYCLE_STEPS = (
    N_("Shuffle each deck by itself, and put it face down."),
    N_("The youngest player bats first. The player on the batter’s right pitches."),
)
_CYCLE_REMINDERS = (
    N_("After your out, you pitch to the player on your left."),
    N_("Discard outs and errors. When a deck runs out, shuffle its discards."),
    N_("If nobody can finish the Cycle, shuffle everyone’s extra hits back in."),
)
SET_UPS = {
    "nine-on-the-field": SetUp(_NUMBER_CARDS, _MATCHING_STEPS, _MATCHING_REMINDERS),
    "hard-ball-nine": SetUp(_NUMBER_CARDS, _MATCHING_STEPS, _MATCHING_REMINDERS),
    "play-ball": SetUp(
        N_("Use the whole Play Ball deck, or two decks for five or six players."),
        (
            N_("Shuffle. Deal five cards to each player. The rest are the pile, face down."),
            N_("Turn one card over to start the discards."),
        ),
        (
            N_("Take the top card of the pile or of the discards, but never a discarded action."),
            N_("Play at most one action card, then at most one team. If you have a team, play it."),
            N_("A 9 alone is a team. Wilds alone are not. Make each color (or shape) only once."),
            N_("After a team, fill your hand to five. If the pile runs out, shuffle the discards."),
        ),
    ),
    "minor-league": SetUp(_CYCLE_DECKS, _CYCLE_STEPS, _CYCLE_REMINDERS),
    "big-league": SetUp(
        _CYCLE_DECKS,
        (*_CYCLE_STEPS, N_("The pitcher draws five red cards, and the batter five blue ones.")),
        (
            N_("Fill both hands to five between at-bats. Discard them after an out."),
            *_CYCLE_REMINDERS,
        ),
    ),
    "baseball-poker": SetUp(
        N_("Use an ordinary deck of 52 cards, and play chips."),
        (
            N_("Give each player 100 chips. Choose a dealer, who shuffles."),
            N_("Play five hands, passing the deal to the left."),
        ),
        (
            N_("Each betting round starts on the dealer’s left."),
            N_("If too few cards are left for the last deal, everyone shares one, face up."),
        ),
    ),
}
_LINE = 19
_TALLEST_RULE = 104


def rule_sheet(paper: Paper, kit: Kit) -> Art:
    rules, set_up = kit.rules, SET_UPS[kit.rules.name]
    players = _("For {low} to {high} players.").format(low=rules.seats[0], high=rules.seats[-1])
    page = Page(paper, _(rules.title)).headed(f"{players} {_(set_up.needs)}")
    pictured = kit.presenter(rules.configure(rules.seats[0], {})).rules()

    steps, rest = page.free.cut_top(HEADING + _LINE * len(set_up.steps), 10)
    room = rest.height - HEADING - _LINE * len(set_up.reminders) - 10
    play, reminders = rest.cut_top(min(room, HEADING + _TALLEST_RULE * len(pictured)), 10)
    _listed(page, page.section(_("Set up"), steps), set_up.steps, numbered=True)
    rows = page.section(_("How to play"), play).grid(1, len(pictured), gap=0)
    for (picture, words), row in zip(pictured, rows, strict=True):
        left, right = row.inset(5).cut_left(190, 16)
        page.place(picture, left)
        page.paragraph(words, right, 15, centered=True)
        if row is not rows[-1]:
            page.rule(row.x, row.right, row.bottom, 0.5, RULE)
    _listed(page, page.section(_("Remember"), reminders), set_up.reminders, numbered=False)
    return page.finished()


def _listed(page: Page, area: Area, sentences: tuple[str, ...], *, numbered: bool) -> None:
    for number, sentence in enumerate(sentences, 1):
        y = area.y + _LINE * number - 4
        page.write(f"{number}." if numbered else "•", area.x + 2, y, 13, bold=True)
        page.write(_(sentence), area.x + 18, y, 13, room=area.width - 18)
