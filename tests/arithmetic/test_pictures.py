from xml.etree import ElementTree

import pytest

from sandlot import balance, number_bond, number_line, ten_frame
from sandlot.art.palette import BLUE, GREEN, RED


def shapes(art, **attributes):
    found = ElementTree.fromstring(art.markup).iter()
    return [each for each in found if attributes.items() <= each.attrib.items()]


def numerals(art):
    return [each.text for each in shapes(art) if each.text]


def test_a_ten_frame_gives_each_part_its_own_color_and_shape():
    art = ten_frame(4, 3, 1, whole=12)
    parts = [shapes(art, fill=color) for color in (RED, BLUE, GREEN)]
    assert [len(part) for part in parts] == [4, 3, 1]
    assert len({part[0].tag for part in parts}) == 3
    assert len(shapes(art, fill="none")) == 4
    assert ten_frame([4, 3]) == ten_frame(4, 3)


def test_a_number_line_numbers_its_hops_from_the_start():
    for hops, way in ((3, 1), (-3, -1)):
        counts = [each for each in shapes(number_line(5, hops), fill=BLUE) if each.text]
        assert [each.text for each in counts] == ["1", "2", "3"]
        assert way * (float(counts[2].get("x")) - float(counts[0].get("x"))) > 0


def test_a_bond_works_out_its_whole_but_not_a_missing_part():
    assert numerals(number_bond(4, 3, 2)) == ["9", "4", "3", "2"]
    assert numerals(number_bond(6, None, whole=9)) == ["9", "6", "?"]


@pytest.mark.parametrize(("right", "tilt"), [(8, "-6"), ([6, 3], "0"), ([9, 3], "6")])
def test_the_bat_tips_toward_the_greater_side(right, tilt):
    assert f"rotate({tilt} " in balance([4, 5], right).body


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: ten_frame(-1), "A part must be a whole number from 0 to 20, not -1"),
        (lambda: ten_frame("4"), "not '4'"),
        (lambda: ten_frame(15, 15), "The total must be .* not 30"),
        (lambda: number_line(5, -6), "hops must be a whole number from -5 to 15"),
        (lambda: number_bond(9), "two or three parts"),
        (lambda: number_bond(4, 4, whole=9), "Those parts make 8, so the whole cannot be 9"),
        (lambda: balance(2.5, 3), "not 2.5"),
    ],
)
def test_bad_numbers_are_named(draw, cause):
    with pytest.raises(ValueError, match=cause):
        draw()
