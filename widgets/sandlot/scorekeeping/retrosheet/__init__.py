"""Real games, from Retrosheet's event files."""

from sandlot.scorekeeping.retrosheet.finding import read_retrosheet
from sandlot.scorekeeping.retrosheet.games import NOTICE, RetrosheetError

__all__ = ["NOTICE", "RetrosheetError", "read_retrosheet"]
