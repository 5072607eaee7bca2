"""The tunes, by the names of their files."""

from . import boss, canyon, citadel, clear, coral, ending, forge, gameover, glacier, title

TUNES = {
    "title": title.TUNE,
    "coral": coral.TUNE,
    "canyon": canyon.TUNE,
    "glacier": glacier.TUNE,
    "forge": forge.TUNE,
    "citadel": citadel.TUNE,
    "boss": boss.TUNE,
    "ending": ending.TUNE,
    "clear": clear.TUNE,
    "gameover": gameover.TUNE,
}
