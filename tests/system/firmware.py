"""Which files a Pi's firmware would take from a card, by Raspberry Pi's documentation of config.txt."""
import re
from dataclasses import dataclass


@dataclass
class Model:
    filters: tuple
    tree: str  # Linux's name for it.
    own_tree: str  # Raspberry Pi's.


MODELS = {
    "pi32": {"1 A": Model(("pi1",), "bcm2835-rpi-a", "bcm2708-rpi-b"),
             "1 B": Model(("pi1",), "bcm2835-rpi-b", "bcm2708-rpi-b-rev1"),
             "1 B+": Model(("pi1",), "bcm2835-rpi-b-plus", "bcm2708-rpi-b-plus"),
             "Zero": Model(("pi0",), "bcm2835-rpi-zero", "bcm2708-rpi-zero"),
             "Zero W": Model(("pi0", "pi0w"), "bcm2835-rpi-zero-w", "bcm2708-rpi-zero-w"),
             "2": Model(("pi2",), "bcm2836-rpi-2-b", "bcm2709-rpi-2-b"),
             "2 v1.2": Model(("pi2",), "bcm2837-rpi-2-b", "bcm2710-rpi-2-b")},
    "pi64": {"3": Model(("pi3",), "bcm2837-rpi-3-b", "bcm2710-rpi-3-b"),
             "3 A+": Model(("pi3", "pi3+"), "bcm2837-rpi-3-a-plus", "bcm2710-rpi-3-b-plus"),
             "3 B+": Model(("pi3", "pi3+"), "bcm2837-rpi-3-b-plus", "bcm2710-rpi-3-b-plus"),
             "Zero 2 W": Model(("pi0", "pi0w", "pi02"), "bcm2837-rpi-zero-2-w", "bcm2710-rpi-zero-2-w"),
             "4": Model(("pi4",), "bcm2711-rpi-4-b", "bcm2711-rpi-4-b"),
             "400": Model(("pi4", "pi400"), "bcm2711-rpi-400", "bcm2711-rpi-400")}}
LONGEST_LINE = 98


def settings(read, model, name="config.txt"):
    """Read is a function from a file's name to its bytes."""
    found, applies = {}, True
    for line in read(name).decode().splitlines():
        line = line[:LONGEST_LINE]
        if line.startswith("["):
            applies = line.strip("[]") in ("all", *model.filters)
        elif applies and line.startswith("include "):
            found |= settings(read, model, line.split()[1])
        elif applies and line and not line.startswith("#"):
            setting = re.fullmatch(r"(initramfs) (\S+)|(?!initramfs)(\w+)=(\S+)", line)
            assert setting, f"{name} has the line '{line}'"
            found[setting[1] or setting[3]] = setting[2] or setting[4]
    return found


def boot_files(disk, model):
    """The contents of the kernel, initramfs, tree and cmdline."""
    config = settings(disk.read, model)
    names = {"kernel": config["kernel"], "initramfs": config["initramfs"],
             "tree": (model.tree if config.get("upstream_kernel") == "1" else model.own_tree) + ".dtb",
             "cmdline": config.get("cmdline", "cmdline.txt")}
    return {part: disk.read(name[1:] if name.startswith("/") else config.get("os_prefix", "") + name)
            for part, name in names.items()}
