"""The sessions behind the `Scorecard` widget: free scoring, guided scoring and reading."""

from sandlot.scorekeeping.scorecard.free import FreeScoring
from sandlot.scorekeeping.scorecard.guided import GuidedScoring
from sandlot.scorekeeping.scorecard.reading import Reading

__all__ = ["FreeScoring", "GuidedScoring", "Reading"]
