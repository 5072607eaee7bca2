"""Finds what 'make portable' has made."""
from common.program import WARPWAY, run_program


def name_of(machine):
    """The archive's one folder, such as warpway-0.1-x86_64."""
    return "-".join([*run_program(WARPWAY, "--version").stdout.split(), machine])


def path_of(machine):
    return WARPWAY.parent / f"{name_of(machine)}.tar.gz"
