import numpy as np
import pytest

from sandlot.poker import (
    CardError,
    best_hand,
    card_ids,
    card_text,
    category_of,
    hand_so_far,
    rank_many,
    why,
)

IDS = (34, 51, 45, 0, 41)


@pytest.mark.parametrize(
    "cards",
    [
        "Th As Kd 2c Qd",
        "10h as KD 2C qD",
        "T♥ A♠ K♦ 2♣ Q♢",
        "10♥\ufe0f A♠\ufe0f K♦\ufe0f 2♣\ufe0f Q♦\ufe0f",
        "ThAsKd2cQd",
        "\ufeff 10 h,As;\tKd\r\n2c\u00a0– Qd\r\n",
        "１０ｈ-As-Kd-2c-Qd",
        ["10h", "AS", 45, "2c Qd"],
        list(IDS),
        np.array(IDS),
        list(np.array(IDS, np.uint8)),
    ],
)
def test_ways_to_write_the_same_cards(cards):
    assert best_hand(cards).cards == IDS


def test_ids_run_from_the_two_of_clubs_to_the_ace_of_spades():
    assert card_ids("2c 2d 2h 2s 3c As") == (0, 1, 2, 3, 4, 51)
    assert card_ids(map(card_text, range(52))) == tuple(range(52))


@pytest.mark.parametrize("wild", ["5T", "t5", "5 10", "10, 5", "510", "5T5"])
def test_ways_to_write_the_same_wilds(wild):
    assert best_hand(IDS, wild).wild == "5T"


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("As Kd Qh Jc", "5 to 11 cards, not 4"),
        ("", "not 0"),
        ([1, 2, 3, 4], "not 4"),
        (list(range(12)), "not 12"),
        ("10h Kd Qh Jc T♥", "Th is there twice"),
        ([0, 0, 1, 2, 3, 4], "2c is there twice"),
        ([51] * 5, "As is there twice"),
        ("As Kd Qh Jc 1h", "'1h' is not a card"),
        ("As Kd Qh Jc 12h", "'12h' is not a card"),
        ("As Kd Qh Jc 9", "'9' is not a card"),
        ("x" * 100_000, r"^'x+\.\.\.x+' is not a card"),
        ([0, 1, 2, 3, 52], "52 is not a card id"),
        ([0, 1, 2, 3, -1], "-1 is not a card id"),
        ([0, 1, 2, 3, 4.0], "4.0 is not a card id"),
        ([[0, 1, 2, 3, 4]], "is not a card id"),
        (None, "as text"),
        (7, "as text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_cards(cards, message):
    with pytest.raises(CardError, match=message):
        best_hand(cards, "39")


@pytest.mark.parametrize("wild", ["1", "11", "3s", "3-9", "jacks", 39, None, ["3"]])
def test_bad_wilds(wild):
    for rank, cards in (best_hand, IDS), (hand_so_far, IDS), (rank_many, [IDS]):
        with pytest.raises(CardError, match=r"wild=.*such as '39'"):
            rank(cards, wild)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (IDS, r"shape \(5,\)"),
        ([[IDS]], r"shape \(1, 1, 5\)"),
        ([IDS, IDS[:4]], "same number of cards"),
        ([IDS[:4]], "not 4"),
        ([range(12)], "not 12"),
        (np.array([IDS], float), "integers, not float64"),
        (np.array([IDS], bool), "integers, not bool"),
        ([["As", "Kd", "Qh", "Jc", "2c"]], "card_ids"),
        ([IDS, (0, 1, 2, 3, 52)], "Row 1: 52 is not a card id"),
        ([IDS, (0, 1, 2, 3, -1)], "Row 1: -1 is not a card id"),
        ([IDS] * 9000 + [(0, 1, 2, 4, 4)], "Row 9000: The card 3c is there twice"),
    ],
)
def test_bad_arrays(cards, message):
    with pytest.raises(CardError, match=message):
        rank_many(cards, "39")


def test_other_refusals():
    with pytest.raises(CardError, match="1 to 11 cards, not 0"):
        hand_so_far("")
    with pytest.raises(ValueError, match="not the strength"):
        category_of(-1)
    with pytest.raises(ValueError, match="best_hand"):
        why("As Kd Qh Jc 2c", best_hand(IDS))
