"""The kinds of slip. An id is stored in pupils' files, so it never changes."""

from textwrap import shorten
from typing import NamedTuple

from sandlot.language import N_, NC_, _

OTHER = "other"


class SlipKind(NamedTuple):
    name: str
    advice: str  # For the teacher.


SLIPS = {
    "counted_start": SlipKind(
        N_("Counts the starting number"),
        N_("For 5 + 3, keep 5 in a fist and hop on a number line: “six, seven, eight.”"),
    ),
    "off_by_one": SlipKind(
        N_("Off by one"),
        N_("Have them touch and move each counter as they count, then check on a ten-frame."),
    ),
    "added_all": SlipKind(
        N_("Adds the whole to the part"),
        N_("For 6 + ? = 9, lay out nine counters, cover all but six, and ask what is hidden."),
    ),
    "gave_whole": SlipKind(
        N_("Gives the whole for a missing part"),
        N_("Use a number bond. Name the whole and the known part before looking for the other."),
    ),
    "gave_part": SlipKind(
        N_("Repeats a number from the question"),
        N_("Act the question out with counters, and have them retell it before they answer."),
    ),
    "equals_as_answer": SlipKind(
        N_("Reads = as “the answer is”"),
        N_("Build each side of 4 + 5 = ? + 3 with counters, and read = as “is the same as.”"),
    ),
    "rejected_form": SlipKind(
        N_("Rejects 6 = 6 or 6 = 2 + 4"),
        N_("Sort equations of every shape into true and false by comparing their two sides."),
    ),
    "left_out_addend": SlipKind(
        N_("Leaves out an addend"),
        N_("Add two of the cards, say that total aloud, then count on for the third."),
    ),
    "wrong_sum": SlipKind(
        N_("Misses the total"),
        N_("Build both parts on one ten-frame, and count on from the larger."),
    ),
    "different_number": SlipKind(
        N_("Matches different numbers"),
        N_("Count the dots on both cards together, and pair them off one to one."),
    ),
    "missed_play": SlipKind(
        N_("Overlooks a match or a team"),
        N_("Take one card at a time and ask, “What goes with this one?”"),
    ),
    "reversed": SlipKind(
        N_("Writes the fielders backward"),
        N_("Toss a ball from fielder to fielder, and write each number as it is caught."),
    ),
    "swapped_5_6": SlipKind(
        N_("Swaps 5 and 6"),
        N_("Number the three basemen first, 3, 4 and 5. The shortstop comes after them."),
    ),
    "swapped_7_9": SlipKind(
        N_("Swaps 7 and 9"),
        N_("Stand at home plate and read the outfield like a line of print: 7, 8, 9."),
    ),
    "second_as_2": SlipKind(
        N_("Calls second base 2"),
        N_("The numbers name fielders, not bases. Count off from the pitcher, 1, and catcher, 2."),
    ),
    "subtracted": SlipKind(
        N_("Reads the dash as minus"),
        N_("Say 6-3 as “six to three,” and draw the throw as an arrow."),
    ),
    "wrong_flight": SlipKind(
        N_("Mixes up fly, line and ground balls"),
        N_("Trace each flight in the air with a hand, and name its letter."),
    ),
    "runners": SlipKind(
        N_("Moves a runner to the wrong base"),
        N_("Replay it with counters on a diamond, moving the lead runner first."),
    ),
    "due": SlipKind(
        N_("Thinks a hit is due"),
        N_("Predict what follows three outs, simulate it many times, and compare."),
    ),
    OTHER: SlipKind(
        N_("Another kind of slip"),
        N_("Ask them to think aloud on a question that they missed."),
    ),
}
_WORDED_FACTS = {
    "runs": NC_("a topic to practice", "runs"),
    "hits": NC_("a topic to practice", "hits"),
    "outs": NC_("a topic to practice", "outs"),
    "bases": NC_("a topic to practice", "bases"),
}


def slip_name(slip: str) -> str:
    """A slip from a newer Sandlot, or of a teacher's own, goes by its id."""
    return _(SLIPS[slip].name) if slip in SLIPS else slip


def fact_name(fact: str) -> str:
    """Most facts are sums or codes, which are the same in every language."""
    return _(_WORDED_FACTS[fact]) if fact in _WORDED_FACTS else fact


def short_fact_name(fact: str) -> str:
    """A ticket's fact may be its whole question."""
    return shorten(fact_name(fact), 30, placeholder="…")


def slip_advice(slip: str) -> str:
    return _(SLIPS.get(slip, SLIPS[OTHER]).advice)
