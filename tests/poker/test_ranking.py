import pickle
import subprocess
import sys
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from random import Random

import numpy as np
import pytest

from sandlot.poker import best_hand, card_ids, hand_so_far, rank_many, ranking_for
from tests.poker import brute_force

WILDS = ["", "2", "A", "39", "5T", "JQK"]


def random_hands(size, count, seed=0):
    """Half come from a few ranks or from two suits, where the rare hands are common."""
    chance = Random(seed)
    for _ in range(count):
        ranks = chance.sample(range(13), 4)
        few_ranks = [card for card in range(52) if card // 4 in ranks]
        deck = chance.choice([range(52), range(52), few_ranks, range(0, 52, 2)])
        yield chance.sample(deck, size)


def assert_agrees_with_brute_force(hands, wild, rank=best_hand):
    ranked = sorted((brute_force.score(cards, wild), rank(cards, wild)) for cards in hands)
    for expected, hand in ranked:
        assert (hand.category, hand.ranks) == brute_force.in_words(expected), hand.cards
    for (lower, worse), (higher, better) in pairwise(ranked):
        assert worse < better if lower < higher else worse == better


@pytest.mark.parametrize("wild", WILDS)
def test_random_hands_rank_and_compare_as_by_brute_force(wild):
    sizes = {5: 200, 6: 150, 7: 150, 8: 40, 9: 20, 10: 10, 11: 10}
    hands = [cards for size, n in sizes.items() for cards in random_hands(size, n, seed=wild)]
    assert_agrees_with_brute_force(hands, wild)


@pytest.mark.parametrize("wild", ["", "8"])
def test_every_kind_of_five_card_hand(wild):
    hands = []
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            hands.append([4 * rank + place % 4 for place, rank in enumerate(ranks)])
        if len(set(ranks)) == 5:
            hands.append([4 * rank for rank in ranks])
    assert len(hands) == 7462
    assert_agrees_with_brute_force(hands, wild)


@pytest.mark.parametrize("wild", ["", "39", "JQK"])
def test_hands_so_far(wild):
    hands = [cards for size in range(1, 6) for cards in random_hands(size, 80)]
    assert_agrees_with_brute_force(hands, wild, hand_so_far)


def test_reference_hands(reference_rows):
    rows = reference_rows("hands.tsv")
    assert len(rows) == 3000
    for row in rows:
        wild = row["wild_ranks"].strip("-")
        hand = best_hand(row["cards"], wild)
        assert (hand.category, hand.ranks) == (row["category"], row["best_five"]), row
        assert rank_many([hand.cards], wild)[0] == hand.strength, row


@pytest.mark.parametrize(
    ("cards", "category", "ranks"),
    [
        ("As 3c Ad 9h Ah", "five of a kind", "A A A A A"),
        ("3c 3d 3h 9c 9d", "five of a kind", "A A A A A"),
        ("3c 3d 3h 9c 2d Ks", "five of a kind", "K K K K K"),
        ("Ah Jh 7h 2h 9c", "flush", "A K J 7 2"),
        ("Ah 2c 4d 5s 9c", "straight", "5 4 3 2 A"),
        ("Qh Kc Ad 2s 9c", "pair", "A A K Q 2"),
    ],
)
def test_rulings(cards, category, ranks):
    hand = best_hand(cards, wild="39")
    assert (hand.category, hand.ranks) == (category, ranks)


@pytest.mark.parametrize("size", range(5, 12))
def test_every_path_gives_the_same_strength(size):
    hands = list(random_hands(size, 400, seed=size))
    for wild in [*WILDS, "23456789TJQKA"]:
        expected = [best_hand(cards, wild).strength for cards in hands]
        assert rank_many(hands, wild).tolist() == expected
        assert list(map(ranking_for(wild).strength, hands)) == expected


@pytest.mark.parametrize("dtype", ["i1", "u1", ">i2", "u8"])
def test_rank_many_takes_any_integers_in_any_layout_and_number(dtype):
    hands = list(random_hands(7, 50))
    many = np.asfortranarray(np.array(hands * 400, dtype))
    assert rank_many(many, "39").tolist() == rank_many(hands, "39").tolist() * 400
    assert rank_many(many[:0]).shape == (0,)


@pytest.mark.parametrize("wild", WILDS)
def test_the_best_five_are_held_and_make_the_hand(wild):
    for cards in (cards for size in range(1, 12) for cards in random_hands(size, 100)):
        hand = hand_so_far(cards, wild)
        used, faces = zip(*hand.best_five, strict=True)
        assert len(set(used)) == min(5, len(cards))
        assert set(used) <= set(cards)
        shown = brute_force.judge(
            [face // 4 + 2 for face in faces], len({f % 4 for f in faces}) == 1
        )
        assert brute_force.in_words(shown) == (hand.category, hand.ranks)
        for card, face in hand.best_five:
            if card != face:
                assert brute_force.LETTERS[card // 4 + 2] in wild
                assert face not in cards or hand.category == "five of a kind"
        assert max(Counter(faces).values()) == 1 + (hand.category == "five of a kind")
        assert hand_so_far(cards[::-1], wild).best_five == hand.best_five


def test_suits_and_wilds_break_no_ties():
    natural, helped = best_hand("Ks Kd 8c 7c 2h", "39"), best_hand("Kh 3d 8d 7s 2c", "39")
    assert natural == helped
    assert natural >= helped
    assert len({natural, helped}) == 1
    assert natural != natural.strength


def test_a_hand_keeps_its_cards():
    cards = list(card_ids("As Kd 9h 4c 2c"))
    hand = best_hand(cards, "39")
    cards.clear()
    assert repr(pickle.loads(pickle.dumps(hand))) == "<pair: As 9h=Ah Kd 4c 2c>"


def test_ranking_one_hand_loads_neither_numpy_nor_svg():
    code = (
        "import sys; from sandlot.poker import best_hand, count_hands;"
        "repr(best_hand('As 3c Ad 9h Ah', '39')); count_hands();"
        "print(sorted({'numpy', 'svg', 'anywidget'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
