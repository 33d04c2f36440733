"""`rank_many`: NumPy look-ups in tables that `order` fills, each entry when first needed."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sandlot.poker.cards import DECK, HAND_SIZES, RANKS, CardError, card_ids, check_size, read_ranks
from sandlot.poker.order import WILD_SHIFT, by_ranks, by_suit

Integers = NDArray[np.int64]
Strengths = NDArray[np.int32]

# Few enough rows for the working arrays to stay in the processor's cache.
_ROWS_AT_ONCE = 8192
_UNKNOWN = -1

# A hand is a sum of these: four 16-bit masks of ranks, one a suit.
_CARD_BITS = np.array([1 << 16 * (card % 4) + card // 4 for card in DECK], "<i8")
_MASKS = 1 << len(RANKS)
_RANKS_IN_MASK = np.arange(_MASKS)[:, None] >> np.arange(len(RANKS)) & 1
_HOLDING_OF_MASK = _RANKS_IN_MASK @ (1 << 4 * np.arange(len(RANKS), dtype=np.int64))
_LOW_RANKS, _HIGH_RANKS = 7, 6


class _LazyTable:
    """Strengths by slot, each worked out from a holding the first time that it is asked for."""

    def __init__(self, slots: int, strength: Callable[[int], int]) -> None:
        self._known = np.full(slots, _UNKNOWN, np.int32)
        self._strength = strength

    def look_up(self, slots: Integers, holdings: Callable[[Integers], Integers]) -> Strengths:
        """`holdings` gives the holdings at some places in `slots`."""
        found = self._known[slots]
        if found.min() == _UNKNOWN:
            missing = np.flatnonzero(found == _UNKNOWN)
            new, first = np.unique(slots[missing], return_index=True)
            self._known[new] = list(map(self._strength, holdings(missing[first]).tolist()))
            found = self._known[slots]
        return found


class _RankTable(_LazyTable):
    """One slot for each way to hold at most `size` natural cards. The other cards are wild.

    The counts of the low ranks and of the high ranks are two numbers in base five. Each high
    number owns a run of slots, with the low numbers that fit beside it, fewest cards first.
    """

    def __init__(self, size: int) -> None:
        low_cards, high_cards = _digit_sums(_LOW_RANKS), _digit_sums(_HIGH_RANKS)
        order = np.argsort(low_cards, kind="stable")
        self.place_in_run = np.empty_like(order)
        self.place_in_run[order] = np.arange(len(order))
        runs = np.searchsorted(low_cards[order], size - high_cards, side="right")
        self.start_of_run = np.cumsum(runs) - runs
        super().__init__(int(runs.sum()), by_ranks)


_rank_table = cache(_RankTable)
_SUIT_TABLE = _LazyTable(HAND_SIZES.stop * _MASKS, by_suit)


def rank_many(cards: ArrayLike, wild: str = "") -> Strengths:
    """The strength of each row of an (n, 5 to 11) array of card ids, as `best_hand` gives it."""
    wild = read_ranks(wild)
    hands = _checked_array(cards)
    strengths = np.empty(len(hands), np.int32)
    for start in range(0, len(hands), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        strengths[rows] = _rank_rows(hands[rows], wild, start)
    return strengths


def _rank_rows(hands: NDArray[Any], wild: str, first_row: int) -> Strengths:
    size = hands.shape[1]
    if hands.min() < DECK.start or hands.max() >= DECK.stop:
        _refuse(hands, np.argwhere((hands < DECK.start) | (hands >= DECK.stop))[0, 0], first_row)
    bits = np.bitwise_or.reduce(_CARD_BITS[hands.T.astype(np.intp, order="C")])
    masks = bits.view("<u2").reshape(-1, 4).T.astype(np.int64, order="C")

    natural_ranks, facts_of_mask = _suit_facts(wild)
    facts = facts_of_mask[masks].sum(axis=0)
    if (repeats := facts >> 48 != size).any():
        _refuse(hands, int(repeats.argmax()), first_row)
    low, high, wilds = facts & 0xFFFFF, facts >> 20 & 0xFFFFF, facts >> 40 & 0xFF
    masks &= natural_ranks

    table = _rank_table(size)
    unsuited = table.look_up(
        table.start_of_run[high] + table.place_in_run[low],
        lambda rows: _HOLDING_OF_MASK[masks[:, rows]].sum(axis=0) + (wilds[rows] << WILD_SHIFT),
    )
    slots = (masks + wilds * _MASKS).ravel()
    suited = _SUIT_TABLE.look_up(
        slots, lambda at: _HOLDING_OF_MASK[slots[at] % _MASKS] + (slots[at] // _MASKS << WILD_SHIFT)
    )
    best: Strengths = np.maximum(unsuited, suited.reshape(4, -1).max(axis=0))
    return best


@lru_cache(maxsize=16)
def _suit_facts(wild: str) -> tuple[int, Integers]:
    """The mask of natural ranks, and for each mask four fields that add up over the suits.

    From the low end: the low ranks in base five, the high ranks, the wilds, and all the cards.
    """
    fields = [5**rank for rank in range(_LOW_RANKS)]
    fields += [5**rank << 20 for rank in range(_HIGH_RANKS)]
    facts = [
        (1 << 48) + (1 << 40 if rank in wild else field)
        for rank, field in zip(RANKS, fields, strict=True)
    ]
    natural_ranks = sum(1 << place for place, rank in enumerate(RANKS) if rank not in wild)
    return natural_ranks, _RANKS_IN_MASK @ np.array(facts, np.int64)


def _digit_sums(digits: int) -> NDArray[np.int8]:
    """The sum of the digits of each number of so many digits in base five."""
    sums: NDArray[np.int8] = np.indices((5,) * digits, np.int8).sum(axis=0, dtype=np.int8).ravel()
    return sums


def _checked_array(cards: ArrayLike) -> NDArray[Any]:
    try:
        hands = np.asarray(cards)
    except ValueError:
        raise CardError("Every row needs the same number of cards.") from None
    if hands.ndim != 2:
        raise CardError(
            f"rank_many takes one row of card ids a hand, not an array of shape {hands.shape}."
            " For one hand, use best_hand."
        )
    check_size(hands.shape[1])
    if hands.dtype.kind not in "iu":
        raise CardError(
            f"Card ids must be integers, not {hands.dtype.name}. card_ids() turns text into ids."
        )
    return hands


def _refuse(hands: NDArray[Any], row: int, first_row: int) -> NoReturn:
    """Raise what `best_hand` would for a bad row, with the row's number."""
    try:
        card_ids(hands[row].tolist())
    except CardError as error:
        raise CardError(f"Row {first_row + row}: {error}") from None
    raise AssertionError("A row was refused that holds a good hand.")
