"""The palette. Nothing picks an RGB colour while drawing: a pixel is a ramp and a value 0..7.

A sprite is an RGBA array whose alpha is CLEAR, SHADOW (darken by 50%) or SOLID.
"""

from __future__ import annotations

import numpy as np

Array = np.ndarray
CLEAR, SHADOW, SOLID = 0, 128, 255

# Darks lean to blue or violet and lights to yellow. Step 4 is a flat, sunlit surface.
RAMPS = {
    # Things that move: the whole range from near black to near white.
    "steel": "0b0c1a 1c2238 323d5a 4c5d7e 7488a6 a0b4ca d0dee8 ffffff",
    "gun": "0a0810 181724 292838 3e3d4e 585768 7c7a86 aaa7aa e2ded2",
    "red": "1a0612 440c20 7a1224 b01c24 dc3a28 f8743c ffb070 fff0c8",
    "blue": "080a24 121c58 1a3494 2258cc 3688ec 62b8fa a8e4ff f0ffff",
    "gold": "1e0e10 4e2812 8a4c12 c47c14 eeae1c fcd83c fff490 ffffe8",
    "lime": "06160e 0c3420 145c28 228c2c 46bc34 86e048 ccf880 f8ffe0",
    "violet": "120822 2c1250 4c1e80 7030ac 9850d0 c080e8 e4b8f8 fff0ff",
    "olive": "0e100e 20281a 384224 555e2e 787c3e 9e9c58 c6c080 eee8bc",
    # Light sources. Pink belongs to enemy bullets alone.
    "fire": "24101a 541618 961e12 d4420c f87812 feb028 ffe468 fffce4",
    "cyan": "04141e 06344a 085c7c 0a8cb0 18c0dc 5ceaf4 b4fcfc ffffff",
    "pink": "22001e 5c0048 a00468 e01488 ff44a8 ff88cc ffc8ec ffffff",
    # Ground: closer steps and less chroma, so that it stays behind the action.
    "grass": "0e1e1a 16301e 204222 2c5426 3c662a 50782e 6a8c36 8ea648",
    "lawn": "14301e 204824 2e5e28 3e722c 4e8430 609436 78a63e a0c054",
    "leaf": "061214 0a221e 103826 1a522a 2c6e2e 4a8e32 7ab03e b8d660",
    "sand": "382420 5c402e 7e5e3c 9c7a4a b6965c caae70 dec68c f0e2b4",
    "rock": "140f18 2a2028 443434 604a40 7e6450 9e8264 bea47e dec8a0",
    "clay": "24121a 462022 6c3028 90462e b06038 c88048 e0a464 f4d094",
    "water": "081a3a 0c284e 103862 144c76 1a6488 268298 46a6a8 92d4c6",
    "slab": "14141e 262834 3a3e48 4e535a 646a6e 7e8282 9c9e98 c4c2b6",
    "tar": "1a1a26 262632 30313e 3a3b48 444552 4f505c 5e5f6a 7a7a82",
    # The canyon.
    "dune": "241a28 3c2a34 543e42 6c524a 826652 987c5e b0966e ccb68c",
    "mesa": "160e1a 2a1824 40252c 563432 6c4436 845440 9e6a4c ba8a62",
    # The glacier.
    "snow": "161c38 242e50 344268 465882 586e9a 6c86ae 8aa2c4 b4c6e0",
    "ice": "0a1428 0e2038 14304e 1c4264 28567c 386e94 548eac 88bacc",
    # The forge.
    "basalt": "0c0a12 18141e 26202c 352d39 463c47 594e57 70646a 8e8082",
    "lava": "1a0c12 2e1016 461416 621a16 7e2416 9a3216 b44618 cc6420",
    # The citadel.
    "alloy": "0a0a1c 14162e 1e2242 2a3056 384068 48547c 5e6c94 8492b4",
    "circuit": "04141a 062228 083436 0c4844 106052 187a60 28986e 54c088",
    # Rally's desert and snow, in full daylight.
    "ochre": "3c2024 64382c 885034 a66a40 bc844e ce9c60 deb478 eed09c",
    "powder": "3c4870 56668e 7486aa 92a4c2 acbed6 c4d2e4 d8e4ee f0f6fa",
    "frost": "10304c 1a4866 266482 38829c 52a0b4 74bcc8 9cd4da ccecec",
    # Rally's old town.
    "stone": "2c2430 4c3e44 6e5c58 8e786a aa947e c2ac92 d8c6a8 eee2c8",
}
RAMP_ID = {name: i for i, name in enumerate(RAMPS)}
PALETTE = np.array([[list(bytes.fromhex(c)) for c in r.split()] for r in RAMPS.values()], np.uint8)


def snap(ramp: str | Array, value: Array, mask: Array | bool = True) -> Array:
    """Turn ramp values into a sprite that is solid where mask is true."""
    index = RAMP_ID[ramp] if isinstance(ramp, str) else ramp
    out = np.zeros((*value.shape, 4), np.uint8)
    out[..., :3] = PALETTE[index, np.clip(np.rint(value), 0, 7).astype(int)]
    out[..., 3] = SOLID
    return out * np.broadcast_to(mask, value.shape)[..., None].astype(np.uint8)


def over(*layers: Array) -> Array:
    """Stack equal-sized sprites, bottom first."""
    out = layers[0].copy()
    for layer in layers[1:]:
        out[layer[..., 3] > 0] = layer[layer[..., 3] > 0]
    return out


def shadow_of(mask: Array) -> Array:
    """Make a sprite that only darkens."""
    return (mask[..., None] * np.array([0, 0, 0, SHADOW])).astype(np.uint8)
