"""Who sits in the seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

from sandlot.language import N_, _
from sandlot.typed import choose, quoted

LEVELS = {"random": N_("Random bot"), "rookie": N_("Rookie bot"), "pro": N_("Pro bot")}
MAX_NAME = 40
_MAX_SEATS = 99


@dataclass(frozen=True)
class Bot:
    """A seat that moves by itself: `Bot("random")`, `Bot("rookie")` or `Bot("pro")`."""

    level: str = "rookie"

    def __post_init__(self) -> None:
        level = choose(self.level, LEVELS, _("There is no bot level {name}."))
        object.__setattr__(self, "level", level)

    def __repr__(self) -> str:
        return f"Bot({self.level!r})"


Player = str | Bot
"""A bot, or a person's name, which may be empty."""


def read_players(players: object) -> tuple[Player, ...]:
    if isinstance(players, Integral) and 0 <= int(players) <= _MAX_SEATS:
        return ("",) * int(players)
    if not isinstance(players, list | tuple) or len(players) > _MAX_SEATS:
        problem = _("Give players as a small number, or as a list of names and bots, not {value}.")
        raise ValueError(problem.format(value=quoted(players)))
    return tuple(player if isinstance(player, Bot) else read_name(player) for player in players)


def read_name(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError(_("A player is a name or a Bot, not {value}.").format(value=quoted(name)))
    name = " ".join(name.split())
    if len(name) > MAX_NAME:
        raise ValueError(_("A name can have at most {limit} letters.").format(limit=MAX_NAME))
    # Control characters and lone surrogates cannot be written in SVG or UTF-8.
    return "".join(each for each in name if " " <= each < "\ud800" or "\udfff" < each != "\uffff")


def names_of(players: Sequence[Player]) -> tuple[str, ...]:
    """What the table calls each seat, numbered where two would be called the same."""
    names = [
        _(LEVELS[player.level])
        if isinstance(player, Bot)
        else player or _("Player {number}").format(number=seat + 1)
        for seat, player in enumerate(players)
    ]
    return tuple(
        f"{name} {names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    )
