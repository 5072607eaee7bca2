"""The tunes, by the names of their files."""

from . import title

TUNES = {"title": title.TUNE}
