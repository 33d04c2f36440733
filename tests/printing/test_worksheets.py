"""The keys are read back from the PDF and worked again, problem by problem."""

import re
from itertools import combinations

import pytest

from sandlot.pdf import PAPERS
from sandlot.printing import codes_worksheet, nine_worksheet
from sandlot.scorekeeping import parse
from sandlot.scorekeeping.explain import story
from tests.printing.reading import parsed, texts

LETTER = PAPERS["letter"]
EQUATION = r"\d(?: \+ \d)* = \d(?: \+ \d)*"
POSITIONS = [
    "Pitcher",
    "Catcher",
    "First base",
    "Second base",
    "Third base",
    "Shortstop",
    "Left field",
    "Center field",
    "Right field",
]


def problems(page, keep=lambda letter: True):
    """The words in each framed problem, in the order in which they were written."""
    frames = [each for each in page.curves if 250 < each["width"] < 280 and each["height"] > 60]
    for frame in frames:
        inside = page.within_bbox((frame["x0"], frame["top"], frame["x1"], frame["bottom"]))
        words = inside.filter(keep).extract_words(use_text_flow=True, x_tolerance=1)
        yield " ".join(word["text"] for word in words)


def in_blue(shape):
    color = shape.get("non_stroking_color") or (0, 0, 0)
    return color[-1] > color[0] + 0.4


def holds(equation):
    left, right = (sum(map(int, side.split("+"))) for side in equation.split("="))
    return left == right


@pytest.mark.parametrize("seed", range(4))
def test_the_key_to_making_nine_is_right(seed):
    frames, bonds, hands, sides = parsed(nine_worksheet.pages(LETTER, seed, key=True))
    filled = [*problems(frames), *problems(bonds), *[*problems(sides)][:6]]
    assert len(filled) == 20
    assert all(holds(re.search(EQUATION + "$", problem)[0]) for problem in filled)

    claims = [*problems(sides)][6:]
    chosen = [*problems(sides, lambda shape: "Bold" in shape.get("fontname", ""))][6:]
    truths = [holds(re.search(EQUATION, claim)[0]) for claim in claims]
    assert [words.split()[-1] == "true" for words in chosen] == truths
    assert sorted(truths) == [False] * 3 + [True] * 3

    for problem, answer in zip(problems(hands), problems(hands, in_blue), strict=True):
        cards = [int(word) for word in problem.split()[1:5]]
        ways = [way for n in range(1, 5) for way in combinations(cards, n) if sum(way) == 9]
        assert ways == [tuple(map(int, answer.split("+")))]


@pytest.mark.parametrize("seed", range(2))
def test_the_key_to_the_codes_is_right(seed):
    positions, writing, reading = parsed(codes_worksheet.pages(LETTER, seed, key=True))
    listed = positions.extract_text(use_text_flow=True, y_tolerance=12)
    assert all(f"{number} {name}" in listed for number, name in enumerate(POSITIONS, 1))

    codes = [code or "ꓘ" for code in problems(writing, in_blue)]  # That one is drawn.
    for problem, code in zip(problems(writing), codes, strict=True):
        assert story(parse(code)) in problem
    asked = [problem.split()[1] for problem in problems(reading)]
    assert [story(parse(code)) for code in asked] == [*problems(reading, in_blue)]
    assert len({*codes, *asked}) == 14


@pytest.mark.parametrize("worksheet", [nine_worksheet, codes_worksheet])
def test_the_pupils_copy_is_the_key_without_its_answers(worksheet):
    copies, keys = (parsed(worksheet.pages(LETTER, 7, key=key)) for key in (False, True))

    def asked(shape):
        return not in_blue(shape) and shape.get("size", 0) > 10.5

    for copy, key in zip(copies, keys, strict=True):
        assert not any(map(in_blue, copy.chars))
        assert [*problems(copy, asked)] == [*problems(key, asked)]


@pytest.mark.parametrize("worksheet", [nine_worksheet, codes_worksheet])
def test_every_page_changes_with_the_seed(worksheet):
    sets = [worksheet.pages(LETTER, seed, key=True) for seed in range(25)]
    for pages in zip(*sets, strict=True):
        assert len({re.sub(r"Set \d+", "", page.body) for page in pages}) == 25


def test_sheet_and_key_name_their_set(printed):
    for name in ("worksheets-codes", "answers-codes"):
        assert all("Set 1" in page for page in texts(printed[name].path))
