from xml.etree import ElementTree

import pytest

from sandlot.poker import (
    CATEGORIES,
    best_hand,
    card_ids,
    hand_so_far,
    order_of_hands,
    show_cards,
    why,
)
from sandlot.poker.pictures import card_picture

WORST_TO_BEST = {
    "Ks Jd 8c 5h 2c": "king high",
    "6s 6d 8c 5h Kc": "a pair of sixes",
    "Ks Kd 2h 2c Ah": "a pair of kings and a pair of twos",
    "Qs 3d 9c 5h 2c": "three queens",
    "As 2d 3c 4h 5c": "a straight to the five",
    "Js 8s 3c 5s 2s": "a flush led by the ace",
    "2s 2d 2c Kh Kc": "a full house of twos over kings",
    "Ks Kd 9c 3h 2c": "four kings",
    "Ts 8s 7s 6s 9c": "a straight flush to the ten",
    "7s 7d 9c 3h 3c": "five sevens",
}


def test_descriptions():
    hands = sorted(best_hand(cards, "39") for cards in WORST_TO_BEST)
    assert [hand.description for hand in hands] == list(WORST_TO_BEST.values())


@pytest.mark.parametrize(
    ("better", "worse", "ending"),
    [
        (
            "Ks Kd 9c 3h 2c",
            "As Ad Ac Qh Qc",
            "kings, and four of a kind always beats a full house.",
        ),
        ("Ks Kd 2c", "Qs Qd Ac", "have a pair, and kings beat queens."),
        ("Ks Kd 8c 8d 2c", "Kh Kc 7c 7d Ac", "have two pair, and eights beat sevens."),
        ("2s 3d 4c 5d 6c", "Ah 2c 3c 4d 5c", "top card decides: the six beats the five."),
        ("As Js 8s 5s 2s", "Ah Jh 7h 6h 2h", "differs decides: the eight beats the seven."),
        ("Ks Kd 2c", "Kh Kc", "have a pair of kings, so the one with more cards is ahead."),
        ("Ks Kd", "Kh 9c", "have a pair of kings, and their best cards match rank for rank."),
    ],
)
def test_verdicts(better, worse, ending):
    better, worse = hand_so_far(better, "39"), hand_so_far(worse, "39")
    assert why(better, worse).endswith(ending)
    assert why(worse, better) == why(better, worse)


def test_every_face_is_small_well_formed_and_its_own():
    (ten_of_clubs,) = card_ids("Tc")
    faces = [
        *(card_picture(card) for card in range(52)),
        *(card_picture(card, "23456789TJQKA") for card in range(52)),
        *(card_picture(ten_of_clubs, "T", card) for card in range(52)),
    ]
    assert len({face.id for face in faces}) == len({face.label for face in faces}) == len(faces)
    for face in faces:
        assert len(face.body.encode()) <= 700
        assert ElementTree.fromstring(face.markup).get("viewBox") == "0 0 100 140"


def test_a_hand_draws_itself_and_says_what_its_wilds_are():
    hand = best_hand("Ks Kd 9c Kh 2c 5d", "39")
    picture = hand.picture()
    assert "nine of clubs, wild, played as the king of clubs" in picture.label
    assert "Four kings" in ElementTree.fromstring(picture.markup).itertext()
    assert card_picture(0).body in picture.body
    assert 'alt="four kings: king of spades;' in hand._repr_html_()


def test_cards_are_shown_as_dealt_and_the_order_of_hands_has_every_category():
    assert show_cards("2c 10h 9s", wild="9").label == (
        "two of clubs, ten of hearts, nine of spades, wild"
    )
    titles = order_of_hands().label.split("; ")
    assert titles == [f"{place}. {name}" for place, name in enumerate(CATEGORIES[::-1], 1)]
