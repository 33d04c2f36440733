"""A slow, plain ranking that shares nothing with the package: try every five and every wild."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

LETTERS = dict(enumerate("23456789TJQKA", start=2))
WORST_TO_BEST = [
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
    "five of a kind",
]
BY_SHAPE = {
    (5,): "five of a kind",
    (4,): "four of a kind",
    (3, 2): "full house",
    (3,): "three of a kind",
    (2, 2): "two pair",
    (2,): "pair",
    (): "high card",
}


def judge(values, one_suit):
    """Up to five natural cards, as a tuple that sorts as hands do."""
    seen = Counter(values)
    ordered = sorted(values, key=lambda value: (seen[value], value), reverse=True)
    name = BY_SHAPE[tuple(sorted((n for n in seen.values() if n > 1), reverse=True))]
    if len(seen) == 5:
        wheel = ordered == [14, 5, 4, 3, 2]
        if wheel:
            ordered = [5, 4, 3, 2, 14]
        if wheel or ordered[0] - ordered[4] == 4:
            name = "straight flush" if one_suit else "straight"
        elif one_suit:
            name = "flush"
    return WORST_TO_BEST.index(name), ordered


@cache
def with_wilds(values, wilds, one_suit):
    return max(
        judge(values + chosen, one_suit) for chosen in combinations_with_replacement(LETTERS, wilds)
    )


def score(cards, wild):
    scores = []
    for five in combinations(sorted(cards), min(5, len(cards))):
        naturals = [card for card in five if LETTERS[card // 4 + 2] not in wild]
        values = tuple(card // 4 + 2 for card in naturals)
        one_suit = len({card % 4 for card in naturals}) <= 1
        scores.append(with_wilds(values, len(five) - len(naturals), one_suit))
    return max(scores)


def in_words(result):
    category, values = result
    return WORST_TO_BEST[category], " ".join(LETTERS[value] for value in values)
