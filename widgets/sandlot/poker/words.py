"""Cards, hands and verdicts in words, in the current language."""

from sandlot.language import N_, _
from sandlot.poker.order import CATEGORY_SHIFT, ranks_of

_RANKS = (
    *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
    *(N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")),
)
_PLURAL_RANKS = (
    *(N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens"), N_("eights")),
    *(N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings"), N_("aces")),
)
_CARDS = (
    N_("{rank} of clubs"),
    N_("{rank} of diamonds"),
    N_("{rank} of hearts"),
    N_("{rank} of spades"),
)
# In the order of CATEGORIES: any hand of the category, and one particular hand.
_HANDS = (
    (N_("a high card"), N_("{rank} high")),
    (N_("a pair"), N_("a pair of {ranks}")),
    (N_("two pair"), N_("a pair of {ranks} and a pair of {others}")),
    (N_("three of a kind"), N_("three {ranks}")),
    (N_("a straight"), N_("a straight to the {rank}")),
    (N_("a flush"), N_("a flush led by the {rank}")),
    (N_("a full house"), N_("a full house of {ranks} over {others}")),
    (N_("four of a kind"), N_("four {ranks}")),
    (N_("a straight flush"), N_("a straight flush to the {rank}")),
    (N_("five of a kind"), N_("five {ranks}")),
)


def card_name(card: int) -> str:
    """`ace of spades`."""
    return _(_CARDS[card % 4]).format(rank=_(_RANKS[card // 4]))


def card_label(card: int, wild: bool = False, stands_for: int | None = None) -> str:
    """What a screen reader says for a card."""
    name = card_name(card)
    if not wild:
        return name
    if stands_for is None:
        return _("{card}, wild").format(card=name)
    return _("{card}, wild, played as the {other}").format(card=name, other=card_name(stands_for))


def describe(strength: int) -> str:
    """`four kings`: a phrase that can follow "Ana has"."""
    ranks = ranks_of(strength)
    # The fourth card is in the second group of both two pair and a full house.
    second_group = ranks[:4][-1]
    return _(_HANDS[strength >> CATEGORY_SHIFT][1]).format(
        rank=_(_RANKS[ranks[0]]),
        ranks=_(_PLURAL_RANKS[ranks[0]]),
        others=_(_PLURAL_RANKS[second_group]),
    )


def verdict(better: int, worse: int) -> str:
    """A whole sentence on why the strength `better` beats, or ties with, `worse`."""
    hand = describe(better)
    category, lower_category = (_(_HANDS[each >> CATEGORY_SHIFT][0]) for each in (better, worse))
    if better == worse:
        return _(
            "It is a tie: both players have {hand}, and their best cards match rank for rank."
        ).format(hand=hand)
    if better >> CATEGORY_SHIFT != worse >> CATEGORY_SHIFT:
        return _("The winner has {hand}, and {category} always beats {other}.").format(
            hand=hand, category=category, other=lower_category
        )
    ranks = ranks_of(better)
    differences = [pair for pair in zip(ranks, ranks_of(worse), strict=False) if pair[0] != pair[1]]
    if not differences:
        return _("Both players have {hand}, so the one with more cards is ahead.").format(hand=hand)
    high, low = differences[0]
    if ranks.count(high) > 1:
        sentence = _("Both players have {category}, and {high} beat {low}.")
        names = _PLURAL_RANKS
    elif high == ranks[0]:
        sentence = _(
            "Both players have {category}, so the top card decides: the {high} beats the {low}."
        )
        names = _RANKS
    else:
        sentence = _(
            "Both players have {hand}, so the highest card that differs decides:"
            " the {high} beats the {low}."
        )
        names = _RANKS
    return sentence.format(hand=hand, category=category, high=_(names[high]), low=_(names[low]))
