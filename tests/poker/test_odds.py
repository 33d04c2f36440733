from collections import Counter, defaultdict
from itertools import chain, combinations
from math import comb, sqrt

import numpy as np
import pytest

from sandlot.poker import (
    CATEGORIES,
    best_hand,
    card_ids,
    category_of,
    count_hands,
    deal_showdowns,
    rank_many,
)
from sandlot.poker.showdowns import Showdowns, deal_hands


def test_reference_counts(reference_rows):
    expected = defaultdict(dict)
    for row in reference_rows("frequencies.tsv"):
        size, wild = int(row["n_cards"]), row["wild_ranks"].strip("-")
        if size <= 7 or (size, wild) == (8, "39"):
            expected[size, wild][row["category"]] = int(row["count"])
    assert len(expected) == 12
    for (size, wild), counts in expected.items():
        assert count_hands(size, wild) == counts, (size, wild)


def test_counts_equal_ranking_every_five_card_hand():
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.int8).reshape(-1, 5)
    counts = Counter()
    for strength, count in zip(*np.unique(rank_many(hands, "4J"), return_counts=True), strict=True):
        counts[category_of(strength)] += count
    assert count_hands(5, "4J") == dict(counts)


@pytest.mark.parametrize("wild", ["39", "2468TQ", "23456789TJQKA"])
def test_seven_card_counts_cover_every_hand(wild):
    assert count_hands(7, wild).total == comb(52, 7)


def test_wilds_upset_the_order_of_rarity():
    assert count_hands(5).by_rarity() == list(CATEGORIES[-2::-1])
    counts = count_hands(5, "39")
    assert counts["five of a kind"] == 8152
    assert counts["four of a kind"] > counts["full house"]


def test_a_tally_shows_itself():
    counts = count_hands(5)
    assert counts.share("Full House") == 3744 / 2598960
    assert counts.at_least("four of a kind") == (624 + 40) / 2598960
    assert counts.records[1]["count"] == 40
    assert '<th scope="row"' in counts._repr_html_()
    assert ">1,302,540<" in counts._repr_html_()
    with pytest.raises(ValueError, match="no category 'quads'"):
        counts.share("quads")


@pytest.mark.parametrize("players", range(2, 8))
def test_reference_showdowns(reference_rows, players):
    (row,) = (row for row in reference_rows("showdowns.tsv") if row["players"] == str(players))
    result = deal_showdowns(players, 50_000, seed=players)
    for column, share in {
        "quads_or_better": result.at_least("four of a kind"),
        "straight_flush_or_better": result.at_least("straight flush"),
        "five_of_a_kind": result.share("five of a kind"),
        "split_pot": result.split_pots,
        "short_exact": result.common_cards,
    }.items():
        expected = float(row[column])
        assert abs(share - expected) <= 4 * sqrt(expected * (1 - expected) / result.total), column


def stacked(top):
    top = card_ids(top)
    return np.array([[*top, *(card for card in range(52) if card not in top)]])


def test_only_a_face_up_four_brings_a_card():
    deck = stacked("4c 2c 5c 6c  4d 4h 7c  8c 9c  Tc Jc  Qc Kc  4s Ac")
    hands, common = deal_hands(deck, 2, "4")
    first, second = ({card for card in seat[0].tolist() if card >= 0} for seat in hands)
    assert first == set(card_ids("4c 5c 4d 4h 8c Tc Qc 4s"))
    assert second == set(card_ids("2c 6c 7c 9c Jc Kc Ac"))
    assert not common[0]


@pytest.mark.parametrize(("last", "rivers"), [("4h 4s", 7), ("4h Qs 4s", 1)])
def test_the_river_is_common_only_when_the_deck_runs_short(last, rivers):
    holes = "2c 2d 2h 2s 5c 5d 5h 5s 6c 6d 6h 6s 7c 7d"
    deck = stacked(f"{holes} 4c As 4d Ks {last}")
    hands, common = deal_hands(deck, 7, "4")
    assert len(set(hands[:, 0, 6])) == rivers
    assert common[0] == (rivers == 1)


def test_showdowns_are_seeded():
    result = deal_showdowns(3, 2000, seed=5)
    assert result.total == 2000
    assert repr(result) == repr(deal_showdowns(3, 2000, seed=5))
    assert result != deal_showdowns(3, 2000, seed=6)


def test_plain_stud_has_no_five_of_a_kind_or_common_card():
    result = deal_showdowns(7, 2000, wild="", extra="", seed=1)
    assert result["five of a kind"] == result.common_cards == 0


@pytest.mark.parametrize(
    "option",
    [{"players": 1}, {"players": 8}, {"deals": 0}, {"deals": 1e3}, {"extra": "45"}, {"seed": -1}],
    ids=str,
)
def test_bad_showdown_options(option):
    with pytest.raises(ValueError, match=f"{next(iter(option))}= takes"):
        deal_showdowns(**option)


@pytest.mark.parametrize("cards", [4, 9, "5", 5.0])
def test_bad_count_sizes(cards):
    with pytest.raises(ValueError, match="from 5 to 8"):
        count_hands(cards)


def test_the_median_winner_is_the_middle_one():
    winners = Counter(
        {
            best_hand("Ks Kd 8c 7c 2h").strength: 2,
            best_hand("As Ad Ac 7c 2h").strength: 2,
            best_hand("2s 3d 4c 5c 6h").strength: 3,
        }
    )
    assert Showdowns(winners, players=2, wild="", splits=0, commons=0).median == "three aces"
