"""Asking questions of the games in code: simulations, tournaments and charts."""

from sandlot.engine.bots import BotError
from sandlot.explore.charts import bar_chart, line_chart, settling_chart
from sandlot.explore.results import Results
from sandlot.explore.round_robin import Standings, tournament
from sandlot.explore.simulation import simulate

__all__ = [
    "BotError",
    "Results",
    "Standings",
    "bar_chart",
    "line_chart",
    "settling_chart",
    "simulate",
    "tournament",
]
