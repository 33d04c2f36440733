"""The rookie goes by the hand it holds. The pro weighs its chance against the price."""

from collections.abc import Sequence

from sandlot.games.baseball_poker.odds import chance_of_winning, prize
from sandlot.games.baseball_poker.state import BET, BUY, CALL, CHECK, FOLD, RAISE, RIVER, Move, View
from sandlot.language import N_, _
from sandlot.poker import order
from sandlot.poker.ranking import ranking_for

# By street: the least hand with which the rookie calls, and the least with which it bets.
_ROOKIE_STANDARDS = {
    2: (order.HIGH_CARD, order.PAIR),
    3: (order.HIGH_CARD, order.THREE_OF_A_KIND),
    4: (order.HIGH_CARD, order.THREE_OF_A_KIND),
    5: (order.PAIR, order.STRAIGHT),
    6: (order.TWO_PAIR, order.FULL_HOUSE),
    7: (order.THREE_OF_A_KIND, order.FOUR_OF_A_KIND),
}
# The pro imagines about this many hands for a move: few enough to simulate whole games.
_HANDS_IMAGINED = 560
_BLUFFS = 0.06
# A bet is a sign of hidden strength: each one raises the pro's chance to a power this much higher.
_RESPECT = 0.45
# The share of the betting rounds to come in which the pro expects to pay a bet.
_LATER_BETS = 0.6
# How far from an even share toward certainty the pro's chance must be, to bet and to raise.
_EDGE_TO_BET, _EDGE_TO_RAISE = 0.08, 0.3


def rookie(view: View, moves: Sequence[Move], luck: float) -> Move:
    """Likes a wild, bets a good hand, and gives up a poor one or one that is beaten on show."""
    strength = ranking_for(view.terms.wild).strength
    own = strength([card.id for card in view.hand])
    to_call, to_bet = _ROOKIE_STANDARDS[view.street]
    if view.buying:
        return BUY if view.price <= 2 * view.terms.bet or own >= to_bet else FOLD
    showing = (view.up[seat] + view.common for seat in view.live if seat != view.seat)
    beaten = any(strength([card.id for card in cards]) > own for cards in showing if cards)
    if CHECK in moves:
        return BET if (own >= to_bet and not beaten and luck < 0.8) else CHECK
    if own < to_call or (beaten and view.street == RIVER):
        return FOLD
    return RAISE if RAISE in moves and own >= to_bet and not beaten and luck < 0.2 else CALL


def pro(view: View, moves: Sequence[Move], luck: float) -> Move:
    players = len(view.live)
    chance = chance_of_winning(view, _HANDS_IMAGINED // players) ** (1 + _RESPECT * view.bets)
    edge = (chance * players - 1) / (players - 1)
    if CHECK in moves:
        return BET if edge > _EDGE_TO_BET or (luck < _BLUFFS and players == 2) else CHECK
    if RAISE in moves and edge > _EDGE_TO_RAISE:
        return RAISE
    if chance * prize(view) >= view.price + _later_loss(view, chance):
        return BUY if view.buying else CALL
    return FOLD


def _later_loss(view: View, chance: float) -> float:
    """What the bets still to come will cost on average. It is negative for the favorite."""
    assert view.seat is not None
    rounds = RIVER - view.street + view.buying
    later = min(rounds * view.terms.bet * _LATER_BETS, view.chips[view.seat] - view.price)
    return later * (1 - chance * len(view.live))


_REASONS = {
    CHECK: N_("The hand is not clearly ahead, and staying in is free."),
    BET: N_("The hand wins more than an even share, so a bigger pot helps."),
    RAISE: N_("Even if the bets mean strong cards, the hand is well ahead."),
    CALL: N_("The hand wins often enough to repay the price."),
    BUY: N_("With this wild, the hand wins often enough to repay the price."),
    FOLD: N_("A bet suggests strong cards, and against those the hand wins too rarely."),
}


def why(view: View, move: Move) -> str:
    if move == FOLD and view.buying:
        return _("Even with this wild, the hand wins too rarely to be worth playing on.")
    if move == BET and pro(view, (CHECK, BET, FOLD), luck=1) == CHECK:
        return _("It is a bluff: a bet now and then with a weak hand keeps the others guessing.")
    return _(_REASONS[move])
