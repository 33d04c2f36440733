"""Baseball poker, assembled."""

from sandlot.games import Kit
from sandlot.games.baseball_poker import bots
from sandlot.games.baseball_poker.presenter import PokerPresenter
from sandlot.games.baseball_poker.rules import BaseballPoker

BASEBALL_POKER = Kit(
    BaseballPoker,
    PokerPresenter,
    {"rookie": bots.rookie, "pro": bots.pro},
    why=bots.why,
    for_children=False,
)
