"""The icons of the gear on sale in the hangar, set pixel by pixel."""

from __future__ import annotations

import numpy as np

from kit.fields import grow
from kit.palette import Array, over, snap
from kit.sheet import Sheets

INKS = {"W": ("steel", 7), "w": ("steel", 5), "s": ("steel", 3), "B": ("blue", 5), "b": ("blue", 3),
        "C": ("cyan", 6), "c": ("cyan", 4), "G": ("gold", 6), "g": ("gold", 4), "o": ("gold", 2),
        "R": ("red", 5), "r": ("red", 3)}
# Flank guns, mortar, gun drones, armour; guard drone, magnet, bomb, extra ship.
ICONS = """
C..........C ........BW.. ..C......C.. .WWWWWWWWWw.
cC........Cc .......BWWb. ..c......c.. WWBBBWwbbbws
.c...Ww...c. .......bWbb. ............ WBBBBWwbbbbs
..W..Ww..w.. ....W...bb.. ..W......W.. WBBBBWwbbbbs
..Ww.Gg.Ww.. ...WWw.c.... ..w......w.. WWWWWWWwwwws
...WwGgWw... ..WWwss..... .WWw....WWw. WwwwwWwwwwws
...WWWwww... .gWwwss..... BWCwb..BWCwb WBBBBWwbbbbs
..BBWWwwbb.. WWgwss...... BWcwb..BWcwb .WBBBWwbbbs.
.BBBWBbwbbb. Wwwos....... B.w.b..B.w.b .WBBBWwbbbs.
.BB.WBbw.bb. wwssGg...... ..C......C.. ..WBBWwbbs..
....s..s.... .ssGggo..... ..c......c.. ...WwWwws...
....c..c.... WWwwwwwss... ............ .....ws.....

...WWWWww... .WWw....WWw. .........G.R .....Ww.....
..WWwwwwws.. .Wws....Wws. ........oWG. .....Ww.....
............ .wss....wss. .....wwo.R.. ....WGgw....
W...cCCc...w .RRr....RRr. ...gGwsg.... ....WGgw....
Ww.cCWCcb.Ww .RRr....RRr. ..gGGggggo.. R..BWgowb..r
Ww.CWWCcb.Ws .RRr....RRr. .gGWWGgggoo. W.BBWWwwbb.w
Ww.cCCccb.ws .RRr....Rrr. .gGWGggggoo. WBBWWBbwwbbw
Ww.ccccbb.ws .RRRr..RRrr. .rRRRRRrrrr. WBWWWBbwwwbw
.Ww.bbbb.ws. .RRRRRRRrrr. .gggggggooo. WBWWWBbwwwbw
.Www....wws. ..RRRRrrrr.. ..gggggooo.. ...WwWwws...
..wws..wss.. ...rrrrrr... ...oooooo... ..BBs..sbb..
............ ............ ............ ....c..c....
"""


def icon(rows: list[str]) -> Array:
    """Colour and outline one icon."""
    marks = np.pad(np.array([list(row) for row in rows]), 1, constant_values=".")
    flat = np.zeros(marks.shape)
    return over(snap("gun", flat, grow(marks != ".")),
                *(snap(ramp, flat + value, marks == mark) for mark, (ramp, value) in INKS.items()))


def sheets() -> Sheets:
    """Draw the eight icons."""
    blocks = [[line.split() for line in block.splitlines()] for block in ICONS.strip().split("\n\n")]
    return {"gear": [icon(list(rows)) for block in blocks for rows in zip(*block)]}
