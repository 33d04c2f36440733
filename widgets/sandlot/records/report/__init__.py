"""The class report: pupils' files merged into a heat map, suggested groups and a CSV."""

from sandlot.records.report.folder import Folder, Problem
from sandlot.records.report.report import Group, Pupil, Report
from sandlot.records.report.session import ReportSession

__all__ = ["Folder", "Group", "Problem", "Pupil", "Report", "ReportSession"]
