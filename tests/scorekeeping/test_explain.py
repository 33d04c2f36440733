from collections import Counter
from random import Random

import pytest

from sandlot.scorekeeping import Kind, Play, Slip, check, parse
from sandlot.scorekeeping.explain import spoken, story
from sandlot.scorekeeping.frequencies import common_plays, draw_play
from sandlot.scorekeeping.positions import fielder_name, position_name
from sandlot.scorekeeping.slips import position_slip
from tests.scorekeeping.every_play import every_play


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("6-3", "Six to three: the shortstop throws to first base."),
        ("3-1", "the first baseman throws to the pitcher, who covers first base."),
        ("3U", "Three unassisted: the first baseman fields a ground ball and steps on first base."),
        ("F2", "In some scorebooks it means foul."),
        ("L8", "L eight: the center fielder catches a line drive."),
        ("6-3 DP", "the shortstop steps on second base."),
        ("3-6-1 DP", "to the pitcher, who covers first base."),
        ("SAC 1-4", "to the second baseman, who covers first base."),
        ("6-E3", "The first baseman drops the throw."),
        ("SB3", "steals third base"),
    ],
)
def test_explanations(code, words):
    assert words in parse(code).explain(lang="en")


def test_every_play_has_whole_sentences_and_a_story_that_hides_the_numbers():
    for play in every_play():
        words = play.explain()
        assert words.startswith(spoken(play) + ": ") and words.endswith(".")
        assert "{" not in words and " ." not in words
        assert not any(character.isdigit() for character in story(play))


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="no language"):
        parse("K").explain(lang="xx")


def test_positions():
    assert (position_name(4), fielder_name(7)) == ("second base", "the left fielder")
    with pytest.raises(ValueError, match="1 to 9"):
        position_name(0)
    assert [position_slip(answer, 4) for answer in (4, 2, 9)] == [None, "second_as_2", "other"]


@pytest.mark.parametrize(
    ("answer", "asked", "slip"),
    [
        ("3-6", "6-3", Slip.REVERSED),
        ("3-1", "1-3", Slip.REVERSED),
        ("3-4-6", "6-4-3 DP", Slip.REVERSED),
        ("5-3", "6-3", Slip.SWAPPED_5_6),
        ("F7", "F9", Slip.SWAPPED_7_9),
        ("2-3", "4-3", Slip.SECOND_AS_2),
        ("6-2", "FC 6-4", Slip.SECOND_AS_2),
        ("3", "6-3", Slip.SUBTRACTED),
        ("2", "5-3", Slip.SUBTRACTED),
        ("F8", "L8", Slip.WRONG_FLIGHT),
        ("P2", "FF2", Slip.WRONG_FLIGHT),
        ("3U", "6-3", Slip.OTHER),
        ("E6", "L6", Slip.OTHER),
        ("K", "ꓘ", Slip.OTHER),
        ("GO", "6-3", Slip.OTHER),
        ("SB3", "SB2", Slip.OTHER),
        ("3", "3U", None),
        ("F0", "F9", None),
    ],
)
def test_wrong_answers_name_their_slip(answer, asked, slip):
    verdict = check(answer, parse(asked))
    assert (verdict.right, verdict.slip) == (False, slip)


@pytest.mark.parametrize(
    ("answer", "asked"),
    [
        ("g63", "6-3"),
        ("9", "F9"),
        ("1B", "1B 7"),
        ("S7", "1B"),
        ("SB", "SB2"),
        ("F8-2 DP", "8-2 DP"),
        ("L8", "OUT 8"),
        ("E6", "E6 TH"),
    ],
)
def test_any_fair_way_to_score_it_is_right(answer, asked):
    assert check(answer, parse(asked)).right


def test_the_wrong_play_comes_back_to_be_drawn():
    assert check("3-6", parse("6-3")).written == Play(Kind.FIELDERS_CHOICE, (3, 6))


def test_plays_are_drawn_as_often_as_they_happen():
    chance, among = Random(1), [parse("6-3"), parse("1-3")]
    drawn = Counter(draw_play(chance, among).code for _ in range(4000))
    assert drawn["6-3"] / drawn["1-3"] == pytest.approx(3.2, rel=0.1)
    assert draw_play(chance) in common_plays()
    with pytest.raises(ValueError, match="no plays"):
        draw_play(chance, [])


@pytest.mark.parametrize(
    ("answer", "asked", "says", "costs_a_try"),
    [
        ("6-3", "6-3 DP", "numbers are right", True),
        ("F8", "F9", "8 is the center fielder", True),
        ("6-1", "6-3", "1 is the pitcher", True),
        ("K", "ꓘ", "backwards", True),
        ("6-4", "6-4-3", "who gets the throw", True),
        ("6", "6-3", "who gets the throw", False),
        ("6", "P6", "P6 (pop out)", False),
    ],
)
def test_advice_says_what_to_change(answer, asked, says, costs_a_try):
    verdict = check(answer, parse(asked))
    assert says in verdict.message
    assert (verdict.right, verdict.slip is not None) == (False, costs_a_try)
