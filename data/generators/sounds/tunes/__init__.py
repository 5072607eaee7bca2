"""The tunes, by the names of their files."""

from . import (
    boss, canyon, citadel, clear, coral, country, desert, ending, forge, gameover, glacier, harbour, podium,
    snow, title,
)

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
    "country": country.TUNE,
    "desert": desert.TUNE,
    "snow": snow.TUNE,
    "harbour": harbour.TUNE,
    "podium": podium.TUNE,
}
