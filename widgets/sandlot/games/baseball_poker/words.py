"""Events, refusals and results as sentences."""

from collections.abc import Sequence

from sandlot.engine.game import Event
from sandlot.games.baseball_poker.pots import Pot
from sandlot.games.baseball_poker.state import BET, BUY, CALL, CHECK, MOST_BETS, RAISE, Move, View
from sandlot.language import N_, _, ngettext
from sandlot.poker.hand import best_hand, why
from sandlot.poker.words import card_name, describe

STREETS = {
    2: N_("Hole cards"),
    3: N_("Third street"),
    4: N_("Fourth street"),
    5: N_("Fifth street"),
    6: N_("Sixth street"),
    7: N_("The river"),
}
_SENTENCES = {
    "deal": N_("{name} deals hand {amount}."),
    "check": N_("{name} checks."),
    "bet": N_("{name} bets {amount}."),
    "call": N_("{name} calls {amount}."),
    "raise": N_("{name} raises to {amount}."),
    "fold": N_("{name} folds."),
    "buy": N_("{name} buys the wild for {amount}."),
    "strike out": N_("{name} strikes out."),
    "all in": N_("{name} is all in."),
    "card": N_("{name} gets the {card}."),
    "wild": N_("{name} gets the {card}, a wild."),
    "free wild": N_("{name} is all in, so the {card} is a free wild."),
    "extra": N_("{name} gets the {card}, and an extra card face down."),
    "common": N_("Too few cards are left, so everyone shares the {card}."),
    "return": N_("{name} takes back {chips} that nobody could match."),
    "win": N_("{name} wins {chips}."),
    "side win": N_("{name} wins {chips} from a side pot."),
}


def chips(count: int) -> str:
    return ngettext("{count} chip", "{count} chips", count).format(count=count)


def listed(items: Sequence[str]) -> str:
    *others, last = items
    return _("{items} and {last}").format(items=", ".join(others), last=last) if others else last


def ranks(letters: str) -> str:
    """`3s and 9s`."""
    return listed([_("{rank}s").format(rank=rank.replace("T", "10")) for rank in letters])


def narrate(event: Event, names: Sequence[str]) -> str:
    name = names[event.seat]
    if event.kind == "street":
        return _("{street} is dealt.").format(street=_(STREETS[event.amount]))
    if event.kind == "show":
        return _("{name} shows {hand}.").format(name=name, hand=describe(event.amount))
    return _(_SENTENCES[event.kind]).format(
        name=name,
        amount=event.amount,
        chips=chips(event.amount),
        card=card_name(event.cards[0].id) if event.cards else "",
    )


def refusal(view: View, move: Move) -> str:
    assert view.to_act is not None
    price = chips(view.price)
    if view.buying:
        return _("A face-up wild comes first: buy it for {price}, or fold.").format(price=price)
    if move == BUY:
        return _("There is no face-up wild to buy now.")
    if move in (CALL, RAISE) and not view.bets:
        return _("Nobody has bet in this round, so check or bet.")
    if move in (CHECK, BET):
        return _("There is a bet already. It costs {price} to call.").format(price=price)
    if view.bets == MOST_BETS:
        return _("A round has at most three raises, so call or fold.")
    if view.price == view.chips[view.to_act]:
        return _("Calling takes all your chips, so you cannot raise.")
    return _("Everyone else is all in, so nobody could call a raise.")


def winnings(pot: Pot, names: Sequence[str]) -> str:
    shares = zip(pot.winners, pot.shares, strict=True)
    return " ".join(narrate(Event("win", seat, amount=share), names) for seat, share in shares)


def verdict(hand: View, place: int, names: Sequence[str]) -> str:
    """Who gets one pot of a showdown, and why."""
    return " ".join([_award(hand, place, names), *_reasons(hand, hand.pots[place], names)])


def _award(hand: View, place: int, names: Sequence[str]) -> str:
    pot = hand.pots[place]
    if place:
        outsiders = [seat for seat in hand.live if seat not in pot.contenders]
        sentence = _("A side pot of {chips}, beyond the reach of {outsiders}, goes to {winners}.")
    elif len(hand.pots) > 1:
        outsiders, sentence = [], _("The main pot of {chips} goes to {winners}.")
    else:
        outsiders, sentence = [], _("The pot of {chips} goes to {winners}.")
    return sentence.format(
        chips=chips(pot.chips),
        winners=listed([names[seat] for seat in pot.winners]),
        outsiders=listed([names[seat] for seat in outsiders]) if outsiders else "",
    )


def _reasons(hand: View, pot: Pot, names: Sequence[str]) -> list[str]:
    if len(pot.contenders) == 1:
        return [_("Nobody else is left to claim it.")]
    ranked = sorted(best_hand(hand.shown[seat], hand.terms.wild) for seat in pot.contenders)
    if len(pot.winners) == 1:
        return [why(ranked[-1], ranked[-2])]
    tie = _("They split it: each has {hand}, and their best five match rank for rank.")
    reasons = [tie.format(hand=ranked[-1].description)]
    shares = zip(pot.winners, pot.shares, strict=True)
    if lucky := [names[seat] for seat, share in shares if share > pot.shares[-1]]:
        odd = ngettext(
            "The odd chip goes to {names}, first from the dealer’s left.",
            "The odd chips go to {names}, first from the dealer’s left.",
            len(lucky),
        )
        reasons.append(odd.format(names=listed(lucky)))
    return reasons
