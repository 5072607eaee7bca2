"""A ray marcher for close-ups, which need the undercuts and wheels that a height field cannot have."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kit.fields import grow, shift
from kit.palette import RAMP_ID, Array, over, shadow_of, snap
from kit.sheet import grid

SAMPLES = 3  # along each side of a pixel
DISTANCE = 64  # from the eye to the origin
REACH = 17  # no solid extends further than this from the origin


class Solid:
    """A mirrored body, sampled at some points: nose towards -y, z up, distances positive inside."""

    def __init__(self, points: Array, painted: bool) -> None:
        self.x, self.y, self.z = abs(points[:, 0]), points[:, 1], points[:, 2]
        self.painted = painted
        self.depth = np.full_like(self.x, -99)
        self.ramp = np.zeros(self.x.shape, int)
        self.tone, self.gloss = np.zeros_like(self.x), np.zeros_like(self.x)
        self.lit, self.newest = np.zeros(self.x.shape, bool), np.zeros(self.x.shape, bool)

    def box(self, centre: tuple[float, float, float], half: tuple[float, float, float],
            corner: float = 0.15) -> Array:
        """A rounded block."""
        return meet(corner, *(r - abs(a - c) for a, c, r in zip((self.x, self.y, self.z), centre, half)))

    def tube(self, r: float, *path: tuple[float, float, float]) -> Array:
        """A bent pipe with round ends."""
        points, corners = np.stack([self.x, self.y, self.z], 1), np.array(path, np.float32)
        nearest = np.full_like(self.x, 99)
        for start, run in zip(corners, np.diff(corners, axis=0)):
            t = ((points - start) @ run / (run @ run)).clip(0, 1)
            nearest = np.minimum(nearest, np.linalg.norm(points - start - t[:, None] * run, axis=1))
        return r - nearest

    def under(self, *yz: float) -> Array:
        """What lies below a convex roof line, given from nose to tail as y, z, y, z..."""
        line = list(zip(yz[::2], yz[1::2]))
        return np.min([((self.y - y0) * (z1 - z0) - (self.z - z0) * (y1 - y0))
                       / float(np.hypot(y1 - y0, z1 - z0)) for (y0, z0), (y1, z1) in zip(line, line[1:])], 0)

    def add(self, shape: Array, ramp: str, tone: float = 0, gloss: float = 1) -> None:
        """Add a part."""
        self.newest = shape > self.depth
        self.depth = np.maximum(self.depth, shape)
        self.paint(self.newest, ramp, tone, gloss)

    def paint(self, where: Array, ramp: str, tone: float | Array = 0, gloss: float = 1,
              lit: bool = False) -> None:
        """Recolour some of the newest part. What is lit ignores the sun."""
        if self.painted:
            hit = where & self.newest
            self.ramp[hit], self.gloss[hit], self.lit[hit] = RAMP_ID[ramp], gloss, lit
            self.tone[hit] = np.broadcast_to(tone, hit.shape)[hit]


def meet(corner: float, *shapes: Array) -> Array:
    """Intersect shapes, rounding the edges where they cross."""
    outside = corner - np.array(shapes)
    return corner - np.sqrt((outside.clip(0) ** 2).sum(0)) - outside.max(0).clip(None, 0)


class View(NamedTuple):
    """A picture's size, its pixels per unit, and degrees: round from the nose, above ground and of tilt."""

    w: int
    h: int
    scale: float
    turn: float
    pitch: float
    roll: float = 0

    def axes(self) -> Array:
        """Return the directions right, up and towards the eye."""
        turn, pitch, roll = np.radians([self.turn, self.pitch, self.roll])
        back = np.array([-np.sin(turn) * np.cos(pitch), -np.cos(turn) * np.cos(pitch), np.sin(pitch)])
        right = np.array([np.cos(turn), -np.sin(turn), 0])
        up, cos, sin = np.cross(back, right), np.cos(roll), np.sin(roll)
        return np.array([right * cos + up * sin, up * cos - right * sin, back])


Shaper = Callable[[Solid], None]


def sample(shape: Shaper, points: Array, painted: bool = False) -> Solid:
    """Build a solid at some points."""
    solid = Solid(points.astype(np.float32), painted)
    shape(solid)
    return solid


def march(shape: Shaper, eye: Array, rays: Array) -> Array:
    """Return how far each ray goes before it hits, or at least DISTANCE + REACH."""
    far, live = np.full(len(rays), float(DISTANCE - REACH)), np.arange(len(rays))
    for _ in range(90):
        gap = -sample(shape, eye + rays[live] * far[live, None]).depth
        far[live] += gap * 0.85
        live = live[(gap > 0.01) & (far[live] < DISTANCE + REACH)]
    return far


def shade(shape: Shaper, points: Array, rays: Array, view: View) -> tuple[Array, Array]:
    """Return the ramp and the value at points on the surface."""
    solid = sample(shape, points, painted=True)
    slopes = [solid.depth - sample(shape, points + step).depth for step in np.eye(3) * 0.03]
    normal: Array = np.stack(slopes, 1)
    normal /= np.linalg.norm(normal, axis=1, keepdims=True) + 1e-9
    sun = np.array([-0.5, 0.75, 0.45]) @ view.axes()
    mirrored = rays - 2 * (rays * normal).sum(1, keepdims=True) * normal
    hidden = sum((sample(shape, points + normal * d).depth / d + 0.8).clip(0, 1) for d in (0.5, 1.4))
    shine = 2.2 * (mirrored @ sun).clip(0) ** 10 + 0.7 * (mirrored[:, 2] > 0.05) - 0.5
    light = 2.1 * (normal @ sun - 0.8) + solid.gloss * shine - 0.8 * hidden
    return solid.ramp, 4 + solid.tone + np.where(solid.lit, 0, light)


def render(shape: Shaper, view: View) -> Array:
    """Draw a solid, outlined, over its shadow on the ground."""
    right, up, back = view.axes()
    x, y = (a.reshape(-1, 1) / SAMPLES / view.scale for a in grid(view.w * SAMPLES, view.h * SAMPLES))
    eye, rays = back * DISTANCE + (0, 0, 2.6), x * right - y * up - back * DISTANCE
    rays /= np.linalg.norm(rays, axis=1, keepdims=True)
    far = march(shape, eye, rays)
    hit = far < DISTANCE + REACH
    ramp, value = np.full(len(rays), -1), np.zeros(len(rays))
    ramp[hit], value[hit] = shade(shape, eye + rays[hit] * far[hit, None], rays[hit], view)

    def pixels(a: Array) -> Array:
        return a.reshape(view.h, SAMPLES, view.w, SAMPLES).swapaxes(1, 2).reshape(view.h, view.w, -1)

    # Each pixel takes its commonest ramp and averages that one only: no muddy blends.
    ramp, solid = pixels(ramp), pixels(hit).mean(-1) > 0.45
    votes = (ramp[..., None] == ramp[..., None, :]).sum(-1) * (ramp >= 0)
    best = np.take_along_axis(ramp, votes.argmax(-1)[..., None], -1)
    value = (pixels(value) * (ramp == best)).sum(-1) / (ramp == best).sum(-1)
    far = np.median(pixels(far), axis=-1)
    behind = np.any([far - shift(far, dx, dy) > 2.2 for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))], 0)
    floor = eye - rays * (eye[2] / rays[:, 2:].clip(None, -1e-3))
    below = pixels(meet(3, 6.8 - abs(floor[:, 0]), 11.2 - abs(floor[:, 1])) > 0).mean(-1) > 0.5
    return over(shadow_of(below), snap("gun", value * 0, grow(solid)),
                snap(best[..., 0].clip(0), value - 1.2 * behind, solid))
