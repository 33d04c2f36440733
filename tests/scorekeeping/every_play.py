from functools import cache
from itertools import product

from sandlot.scorekeeping import Detail, Flight, Kind, Play

CHAINS = [(), (1,), (2,), (3,), (8,), (6, 3), (2, 4), (3, 1), (9, 2), (6, 4, 3), (1, 3, 6, 3, 4)]


@cache
def every_play():
    """Each kind with each extra that it can carry, over a spread of fielders."""
    extras = [
        *({"flight": flight} for flight in Flight),
        *(
            {"base": base, "detail": detail}
            for base in (None, 1, 2, 4)
            for detail in (None, *Detail)
        ),
    ]
    plays = (Play(kind, chain, **extra) for kind, chain, extra in product(Kind, CHAINS, extras))
    return list(dict.fromkeys(plays))
