"""The height-field renderer that lights every sprite."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, cast_shadow, grow, noise, shift, sunlight
from kit.palette import RAMP_ID, Array, over, shadow_of, snap


class Model:
    """A sprite built from stacked height-field parts, in pixel units, nose towards -y.

    Shapes are distance fields, positive inside. The heading turns the coordinates, never
    the pixels, so the sun stays at the top left in every frame.
    """

    def __init__(self, w: int, h: int, heading: float = 0, mirror: bool = False,
                 scale: float = 1, ss: int = 4) -> None:
        self.ss, self.scale, self.parts = ss, scale, 0
        y, x = (np.mgrid[:h * ss, :w * ss].astype(np.float32) + 0.5) / ss
        x, y = (x - w / 2) / scale, (y - h / 2) / scale
        cos, sin = np.cos(np.radians(heading)), np.sin(np.radians(heading))
        self.x, self.y = x * cos + y * sin, y * cos - x * sin
        if mirror:
            self.x = abs(self.x)
        self.z, self.light, self.tone = (np.zeros(x.shape, np.float32) for _ in range(3))
        self.ramp, self.wall, self.part = (np.zeros(x.shape, int) for _ in range(3))
        self.lit = np.zeros(x.shape, bool)

    def box(self, x: float, y: float, rx: float, ry: float, corner: float = 0) -> Array:
        """A rectangle by centre and half sizes."""
        a, b = abs(self.x - x) - rx + corner, abs(self.y - y) - ry + corner
        return corner - np.hypot(a.clip(0), b.clip(0)) - np.maximum(a, b).clip(None, 0)

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Array:
        """A disc or an ellipse."""
        ry = ry or rx
        return (1 - np.hypot((self.x - x) / rx, (self.y - y) / ry)) * min(rx, ry)

    def rod(self, x0: float, y0: float, x1: float, y1: float, r: float) -> Array:
        """A line with round ends."""
        px, py, dx, dy = self.x - x0, self.y - y0, x1 - x0, y1 - y0
        t = ((px * dx + py * dy) / (dx * dx + dy * dy)).clip(0, 1)
        return r - np.hypot(px - t * dx, py - t * dy)

    def poly(self, *xy: float) -> Array:
        """A convex polygon given as x, y, x, y..."""
        a = np.array(xy, float).reshape(-1, 2)
        b = np.roll(a, -1, 0)
        turn = np.sign(np.sum(a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]))
        d = np.full_like(self.x, 999)
        for (x, y), (dx, dy) in zip(a, b - a):
            d = np.minimum(d, ((self.y - y) * dx - (self.x - x) * dy) * (turn / np.hypot(dx, dy)))
        return d

    def add(self, shape: Array, ramp: str, z: float | Array, rise: float = 1, bevel: float = 1,
            dome: bool = False, tone: float | Array = 0, gloss: float = 0.6,
            wall: str | None = None) -> None:
        """Add a part whose edge is at height z and which climbs by rise over bevel pixels."""
        rows, cols = np.nonzero(shape > 0)
        if not len(rows):
            return
        area = np.s_[max(rows.min() - 1, 0):rows.max() + 2, max(cols.min() - 1, 0):cols.max() + 2]
        t = (shape[area] / bevel).clip(0, 1)
        profile = np.sqrt(t * (2 - t)) if dome else t
        top = (np.broadcast_to(z, shape.shape)[area] + rise * profile) * self.scale
        wins = (shape[area] > 0) & (top >= self.z[area])
        self.parts += 1
        for plane, new in ((self.z, top), (self.light, sunlight(top, 1 / self.ss, gloss)),
                           (self.tone, np.broadcast_to(tone, shape.shape)[area]),
                           (self.ramp, RAMP_ID[ramp]), (self.wall, RAMP_ID[wall or ramp]),
                           (self.part, self.parts), (self.lit, False)):
            plane[area] = np.where(wins, new, plane[area])

    def paint(self, shape: Array, ramp: str | None = None, tone: float | Array = 0,
              seam: bool = False) -> None:
        """Recolour what is there. With seam, the patch gets a one-pixel panel line."""
        hit = (shape > 0) & (self.part > 0)
        self.tone[hit] = (tone + (0 if ramp else 1) * self.tone)[hit]
        if ramp:
            self.ramp[hit] = RAMP_ID[ramp]
        if seam:
            self.part[hit] += 1000 * self.parts
            self.parts += 1

    def lamp(self, shape: Array, ramp: str, radius: float = 1.5) -> None:
        """Paint a light that ignores the sun and is hottest in the middle."""
        self.paint(shape, ramp, (shape / radius).clip(0, 1) * 4 - 1)
        self.lit |= shape > 0

    def render(self, tilt: float = 0, outline: bool = True, grounded: bool = True,
               lines: float = 1, shade: float = 1) -> Array:
        """Light, shrink and snap.

        Tilt is pixels of visible south wall per unit of height. Lines and shade scale the
        panel lines and the self-shadowing; small sprites need less of both.
        """
        ss, z, ramp, part = self.ss, self.z, self.ramp, self.part
        dark = cast_shadow(z, 1 / ss)
        crevice = ((blur(z, 1.6 * ss) - z) * 0.55).clip(0, 1.2)
        value = 4 + self.tone + self.light - shade * (crevice + dark * (1.3 + 0.5 * self.light))
        value = np.where(self.lit, 4 + self.tone, value)
        if tilt:  # stack the model slice by slice, each one a sample higher on the screen
            gy, gx = np.gradient(blur(z, 0.6 * ss))
            side = 2.7 + self.tone + 1.2 * gx / (np.hypot(gx, gy) + 1e-3)
            planes = [np.zeros_like(p) for p in (value, ramp, part, z)]
            for k in range(int(z.max() * tilt * ss) + 1):
                level = k / (tilt * ss)
                is_wall = z - level > 1.0
                here = shift((part > 0) & (z >= level), 0, -k)
                slices = (np.where(is_wall, side - 0.8 * (level < 1.5), value),
                          np.where(is_wall, self.wall, ramp), part, z)
                for plane, new in zip(planes, slices):
                    np.copyto(plane, shift(new, 0, -k), where=here, casting="unsafe")
            value, ramp, part, z = planes

        def blocks(a: Array) -> Array:
            h, w = a.shape[0] // ss, a.shape[1] // ss
            return a.reshape(h, ss, w, ss).swapaxes(1, 2).reshape(h, w, -1)

        # Each pixel takes its commonest material and averages that one only: no muddy blends.
        key = blocks(part * 32 + ramp)
        votes = (key[..., None] == key[..., None, :]).sum(-1) * (key >= 32)
        best = np.take_along_axis(key, votes.argmax(-1)[..., None], -1)
        solid = (key >= 32).mean(-1) >= 0.45
        value, z = ((blocks(a) * (key == best)).sum(-1) / (key == best).sum(-1) for a in (value, z))
        part, ramp, z = best[..., 0] // 32 * solid, best[..., 0] % 32, z * solid
        # Lines are drawn at final size, so they are exactly one pixel wide at any heading.
        line, glint = np.zeros_like(solid), np.zeros_like(solid)
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            other, climb = shift(part, dx, dy), shift(z, dx, dy) - z
            line |= (other != part) & (other > 0) & (climb > (0.9 if dx + dy > 0 else -0.5))
            glint |= (other != part) & (climb < 0.5) & (dx + dy > 0)
        value = value + lines * np.where(line, -1.3, 0.7 * glint)
        under = shadow_of((blocks(dark | (self.part > 0)).mean(-1) > 0.4) & grounded)
        rim = snap("gun", value * 0, grow(solid) & outline)
        return over(under, rim, snap(ramp, value, solid))


def ribs(m: Model, shape: Array, along: Array, pitch: float = 2, depth: float = 1.6) -> None:
    """Darken every other strip of a shape: vents, tracks, corrugated iron."""
    m.paint((shape > 0) & (along % pitch < pitch / 2), tone=-depth)


def grime(m: Model, amount: float, seed: int = 1) -> None:
    """Weather a model with blotches."""
    m.tone += amount * noise(*m.z.shape, seed, 1.2 * m.ss)
