"""Paper-scorebook codes, and whole games kept in them."""

from sandlot.scorekeeping.errors import AmbiguousCode, CodeError, InvalidCode
from sandlot.scorekeeping.famous import FAMOUS, famous_inning
from sandlot.scorekeeping.made_up import made_up_game, made_up_inning
from sandlot.scorekeeping.notation import parse
from sandlot.scorekeeping.play import Detail, Flight, Kind, Play
from sandlot.scorekeeping.retrosheet import RetrosheetError, read_retrosheet
from sandlot.scorekeeping.scorebook import ImpossiblePlay, Scorebook, Team
from sandlot.scorekeeping.slips import Slip, Verdict, check

__all__ = [
    "FAMOUS",
    "AmbiguousCode",
    "CodeError",
    "Detail",
    "Flight",
    "ImpossiblePlay",
    "InvalidCode",
    "Kind",
    "Play",
    "RetrosheetError",
    "Scorebook",
    "Slip",
    "Team",
    "Verdict",
    "check",
    "famous_inning",
    "made_up_game",
    "made_up_inning",
    "parse",
    "read_retrosheet",
]
