"""The Cycle's two games, assembled."""

from sandlot.games import Kit
from sandlot.games.cycle import bots
from sandlot.games.cycle.presenter import CyclePresenter
from sandlot.games.cycle.rules import BigLeague, MinorLeague

MINOR_LEAGUE = Kit(MinorLeague, CyclePresenter)
BIG_LEAGUE = Kit(BigLeague, CyclePresenter, {"rookie": bots.rookie, "pro": bots.pro}, why=bots.why)
