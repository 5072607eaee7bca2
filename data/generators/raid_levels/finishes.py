"""Ways to set a model into the landscape. Scenery has no black outline: that marks a target."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import SOLID, Array, over, shadow_of, snap

TILT = 0.7  # pixels of south wall per unit of height


def solid(sprite: Array) -> Array:
    """Where a sprite is neither clear nor shadow."""
    return sprite[..., 3] == SOLID


def standing(m: Model, lines: float = 0.7) -> Array:
    """Render with south walls and a shadow."""
    return m.render(TILT, outline=False, lines=lines, shade=0.8)


def flat(m: Model, lines: float = 0.6) -> Array:
    """Render as seen from straight above, with no shadow on the ground."""
    return m.render(outline=False, grounded=False, lines=lines)


def aloft(m: Model, dx: int, dy: int) -> Array:
    """Render something clear of the ground, with its shadow dx, dy away."""
    body = flat(m)
    return over(shadow_of(shift(solid(body), dx, dy)), body)


def upright(m: Model, foot: int) -> Array:
    """Render a tall thing modelled from the front, standing at y = foot, and lay its shadow down."""
    body = flat(m)
    rows, cols = np.nonzero(solid(body))
    base, shade = len(body) // 2 + foot, np.zeros(body.shape[:2], bool)
    rise = (base - rows).clip(0)
    shade[base - 2 + rise // 3, (cols + rise // 2).clip(0, body.shape[1] - 1)] = True
    return over(shadow_of(grow(shade)), body)


def sunken(sprite: Array, level: float, contrast: float = 1) -> Array:
    """Show a sprite through water."""
    light = (sprite[..., :3].mean(-1) - 100) / 45 * contrast
    return snap("water", level + light, solid(sprite))


def awash(sprite: Array) -> Array:
    """Ring a sprite with broken surf."""
    grain = noise(sprite.shape[0], sprite.shape[1], 1, 1.1)
    near = grow(solid(sprite))
    far = grow(grow(near))
    return over(snap("water", grain * 0 + 5, far & (grain > -0.2)), sprite,
                snap("water", 6.4 + 0.6 * grain, near & ~solid(sprite) & (grain > -0.9)))


def facade(sprite: Array, x: int, south: int, half: int, height: int, ramp: str, value: float,
           pitch: int = 6, opening: tuple[int, int] = (2, 3)) -> Array:
    """Paint a wall whose foot is at x, south from the sprite's middle, with a row of openings."""
    v, u = np.indices(sprite.shape[:2])
    u, v = u - sprite.shape[1] // 2 - x + half, v - len(sprite) // 2 - south + height
    wall = (u >= 0) & (u < 2 * half) & (v >= 0) & (v < height)
    hole = ((u - half + opening[0] // 2) % pitch < opening[0]) & (v >= 2) & (v < 2 + opening[1])
    hole &= (u > 0) & (u < 2 * half - 1)
    return over(sprite, snap(ramp, value - 2.0 * (v == 0) - (v == height - 1) + (u == 0), wall),
                snap("slab", 0.0 + (v > 2), wall & hole))
