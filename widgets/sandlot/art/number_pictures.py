"""Pictures that explain a sum: the ten-frame and the number line."""

from collections.abc import Iterator, Sequence

import svg

from sandlot.art.drawing import Art, draw, path, text
from sandlot.art.palette import BLUE, CREAM, GREEN, INK, MUTED, RED, RULE, SAND, WHITE
from sandlot.language import _

_CELL = 36
_MARGIN = 8


def _paper(width: float, height: float) -> svg.Rect:
    return svg.Rect(width=width, height=height, rx=12, fill=CREAM)


def ten_frames(parts: Sequence[int], whole: int) -> Art:
    """The parts as counters, in as many frames as they need, with `whole` places marked out.

    Parts take turns as discs, squares and triangles. Places still to fill hold a ring, and
    counters past the whole are crossed out.
    """
    total = sum(parts)
    frames = max(1, -(-max(total, whole) // 10))
    width, height = frames * (5 * _CELL + _MARGIN) + _MARGIN, 2 * _CELL + 2 * _MARGIN
    owners = [index for index, part in enumerate(parts) for _counter in range(part)]
    shapes: list[svg.Element] = [_paper(width, height)]
    for place in range(10 * frames):
        x = _MARGIN + place // 10 * (5 * _CELL + _MARGIN) + place % 5 * _CELL
        y = _MARGIN + place % 10 // 5 * _CELL
        fill = WHITE if place < whole else SAND
        shapes.append(path(f"M{x} {y}h{_CELL}v{_CELL}h-{_CELL}z", fill, RULE, 1))
        owner = owners[place] if place < total else None
        shapes += _counter(x + _CELL // 2, y + _CELL // 2, owner, wanted=place < whole)
    label = _("A ten-frame with {total} counters, and room for {whole}.")
    return draw(width, height, label.format(total=total, whole=whole), shapes)


def _counter(x: int, y: int, owner: int | None, wanted: bool) -> Iterator[svg.Element]:
    if owner is None:
        if wanted:
            yield svg.Circle(
                cx=x, cy=y, r=12, fill="none", stroke=MUTED, stroke_width=2, stroke_dasharray=[4, 3]
            )
        return
    if owner % 3 == 2:
        yield path(f"M{x} {y - 14}l15 27h-30z", GREEN)
    elif owner % 3:
        yield svg.Rect(x=x - 12, y=y - 12, width=24, height=24, rx=5, fill=BLUE)
    else:
        yield svg.Circle(cx=x, cy=y, r=13, fill=RED)
    if not wanted:
        yield path(f"M{x - 7} {y - 7}l14 14m0-14-14 14", stroke=WHITE, width=3.5)


def number_line(start: int, hops: int, *, numbered: bool = True) -> Art:
    """Counting on from `start`. Unless `numbered`, the child is left to count the hops."""
    end = start + hops
    last = max(10, end)
    step, height, base = 32, 88, 54
    width = step * last + 40
    ticks = "".join(f"M{20 + step * number} {base - 5}v10" for number in range(last + 1))
    arcs = "".join(f"M{20 + step * number} {base - 4}q16-44 32 0" for number in range(start, end))
    shapes: list[svg.Element] = [
        _paper(width, height),
        path(f"M10 {base}H{width - 10}{ticks}", stroke=INK),
        path(arcs, stroke=BLUE, width=3),
        svg.Circle(cx=20 + step * start, cy=base, r=8, fill=RED),
        svg.Rect(x=13 + step * end, y=base - 7, width=14, height=14, rx=3, fill=BLUE),
    ]
    for number in range(last + 1):
        size, fill = (19, INK) if number in (start, end) else (14, MUTED)
        shapes.append(text(number, 20 + step * number, base + 26, size, fill))
    if numbered:
        shapes += [text(hop, 4 + step * (start + hop), 21, 16, BLUE) for hop in range(1, hops + 1)]
    label = _("A number line with hops from {start} to {end}.").format(start=start, end=end)
    return draw(width, height, label, shapes)
