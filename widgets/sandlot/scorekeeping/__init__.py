"""Paper-scorebook codes, and whole games kept in them."""

from sandlot.scorekeeping.play import Detail, Flight, Kind, Play

__all__ = ["Detail", "Flight", "Kind", "Play"]
