"""Baseball card games and lessons for Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sandlot.engine.game import IllegalMove as IllegalMove
    from sandlot.engine.players import Bot as Bot
    from sandlot.games.play_ball.deck import cards as cards
    from sandlot.match import Match as Match
    from sandlot.widgets.table import Table as Table

# Each name is loaded on first use, so that a script or a web page never pays for anywidget.
_HOMES = {
    "Bot": "engine.players",
    "IllegalMove": "engine.game",
    "Match": "match",
    "Table": "widgets.table",
    "cards": "games.play_ball.deck",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'sandlot' has no attribute {name!r}")
    return getattr(import_module(f"sandlot.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
