"""Reads what is drawn on a PDF's page: its squares, its circles and the spokes within them."""

import math
from typing import NamedTuple

from pypdf import Transformation


class Shape(NamedTuple):
    """A path, in points from the page's lower left corner."""

    points: list[tuple[float, float]]
    curved: bool
    filled: bool

    @property
    def size(self):
        return tuple(round(max(along) - min(along), 1) for along in zip(*self.points, strict=True))

    @property
    def centre(self):
        return tuple((max(along) + min(along)) / 2 for along in zip(*self.points, strict=True))


class Drawing:
    def __init__(self, page):
        self.shapes, points, curves = [], [], 0

        def operator(name, operands, matrix, _):
            nonlocal points, curves
            if name in (b"m", b"l", b"c"):
                point = Transformation(tuple(matrix)).apply_on([float(n) for n in operands[-2:]])
                points.append(tuple(point))
                curves += name == b"c"
            elif name in (b"S", b"f", b"B", b"n") and points:
                self.shapes.append(Shape(points, curves >= 4, name in (b"f", b"B")))
                points, curves = [], 0

        page.extract_text(visitor_operand_before=operator)
        closed = [s for s in self.shapes if len(s.points) >= 4 and s.size[0] == s.size[1]]
        self.boxes = [s for s in closed if not s.curved]
        self.dots = [s for s in closed if s.curved and 2 < s.size[0] < 20]
        self.clocks = [s for s in closed if s.curved and s.size[0] >= 20]
        self.ticks = [s for s in self.shapes if len(s.points) == 3]

    def segments(self, clock):
        """The angle of each, in degrees."""
        x, y = clock.centre
        lines = (s.points for s in self.shapes if len(s.points) == 2)
        ends = (end for start, end in lines if math.dist(start, (x, y)) < 0.1)
        angles = sorted(math.degrees(math.atan2(b - y, a - x)) for a, b in ends)
        return [round((b - a) % 360) for a, b in zip(angles, angles[1:] + angles[:1], strict=True)]


def beside(shapes, piece, reach=600):
    """Those on a text's line and to the right of it, from left to right."""
    near = (s for s in shapes if abs(s.centre[1] - piece.y - 3) < 5)
    return sorted((s for s in near if 0 < s.centre[0] - piece.x < reach), key=lambda s: s.centre[0])
