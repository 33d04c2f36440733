"""The saved-game format: a seed, options and moves, from which every card follows."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sandlot import files
from sandlot.engine.players import Bot, Player
from sandlot.language import _

KIND = "game"
VERSION = 1
MAX_MOVES = 100_000

_TYPES = {"game": str, "players": list, "seed": int, "options": dict, "moves": list, "bell": bool}


class SavedGame(NamedTuple):
    game: str
    players: Sequence[Player]
    seed: int
    options: dict[str, Any]
    moves: Sequence[str]
    bell: bool


def dumps(saved: SavedGame) -> str:
    players = [{"bot": each.level} if isinstance(each, Bot) else each for each in saved.players]
    return files.dumps(KIND, VERSION, {**saved._asdict(), "players": players})


def loads(text: str | bytes) -> SavedGame:
    body = files.loads(text, KIND, VERSION)
    for name, expected in _TYPES.items():
        if type(body.get(name)) is not expected:
            raise damaged(_("Its “{name}” is missing or wrong.").format(name=name))
    if len(body["moves"]) > MAX_MOVES:
        raise damaged(_("It has more than {limit} moves.").format(limit=MAX_MOVES))
    try:
        body["players"] = [
            Bot(each.get("bot", "")) if isinstance(each, dict) else each for each in body["players"]
        ]
    except ValueError as error:
        raise damaged(str(error)) from None
    return SavedGame(*(body[name] for name in SavedGame._fields))


def damaged(reason: str) -> files.DamagedFile:
    return files.DamagedFile(_("This saved game is damaged. {reason}").format(reason=reason))
