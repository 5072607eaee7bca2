"""A Raspberry Pi's header in a guest, on the kernel's gpio-sim. Debian does not ship it, so it is built."""
import contextlib
import tempfile
from pathlib import Path

from guest import Parts
from kernel import CACHE, cached_kernel, output_of
from vkms import fetch_sources

EDITS = {
    # The simulator lets a requested pull-up undo our pull-down. A closed switch beats any pull-up.
    "drivers/gpio/gpio-sim.c":
        "/unsigned long .pull_map;/a DECLARE_BITMAP(grounded, 64);\n"
        "s/apply_pull(chip, offset, 1)/apply_pull(chip, offset, !test_bit(offset, chip->grounded))/\n"
        "/apply_pull(chip, line_attr->offset, pull)/i assign_bit(line_attr->offset, chip->grounded, !pull);",
    # It is meant to be built in, where it may call irq_to_desc.
    "kernel/irq/irq_sim.c":
        "s/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/\n"
        '1i #include <linux/module.h>\n$a MODULE_LICENSE("GPL");',
}
CONFIG = "/config/gpio-sim"
# The GPIO lines of the default pinout, written out so that the game's own table is put to the test.
LINES = {"up1": 4, "down1": 17, "left1": 27, "right1": 22, "fire1": 25, "bomb1": 24, "slow1": 23,
         "start1": 10, "up2": 11, "down2": 5, "left2": 6, "right2": 13, "fire2": 12, "bomb2": 16,
         "slow2": 8, "start2": 26, "coin1": 9, "service": 7}


def _module():
    version = cached_kernel().version
    path = CACHE / f"gpio-sim-{version}.ko"
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            sources, headers = fetch_sources(Path(folder), version, "drivers/gpio", "kernel/irq/irq_sim.c")
            for file, edit in EDITS.items():
                output_of("sed", "-i", edit, sources / file)
            objects = " ".join(file.replace(".c", ".o") for file in EDITS)
            (sources / "Makefile").write_text(f"obj-m := simulator.o\nsimulator-y := {objects}\n")
            output_of("make", "-C", headers, f"M={sources}", "modules")
            (sources / "simulator.ko").rename(path)
    return path


def parts():
    return Parts(modules=["configfs"], files={"/modules/999-gpio-sim.ko": _module()},
                 programs=[Path(__file__).with_name("switch.c")])


class Chip:
    """Its lines start low, so a switch reads as open only if the game asks for the pull-up."""

    def __init__(self, guest, label, held=None):
        """`held` maps lines to the names of the drivers that hold them."""
        self.guest, self._config = guest, f"{CONFIG}/{label}"
        bank = f"{self._config}/bank"
        guest.run(f"[ -d {CONFIG} ] || {{ mkdir /config; mount -t configfs none /config; }}")
        guest.run(f"mkdir -p {bank}; echo 54 >{bank}/num_lines; echo {label} >{bank}/label")
        for line, driver in (held or {}).items():
            hog = f"{bank}/line{line}/hog"
            guest.run(f"mkdir -p {hog}; echo {driver} >{hog}/name; echo input >{hog}/direction")
        guest.run(f"echo 1 >{self._config}/live")
        self.node = "/dev/" + guest.run(f"cat {bank}/chip_name")
        self._folder = f"/sys/bus/gpio/devices/{Path(self.node).name}"

    def remove(self):
        self.guest.run(f"echo 0 >{self._config}/live")
        bank = f"{self._config}/bank"
        self.guest.run(f"rmdir {bank}/line*/hog {bank}/line* 2>/dev/null; rmdir {bank} {self._config}")

    def pulled_up_lines(self):
        listing = self.guest.run(f"cd {self._folder}; grep -l pull-up sim_gpio*/pull; cd /")
        return {int(name.split("/")[0].removeprefix("sim_gpio")) for name in listing.split()}

    def _work(self, switch, moves):
        """A switch is a name in LINES, or a line's number. switch.c explains the moves."""
        self.guest.run(f"switch {self._folder}/sim_gpio{LINES.get(switch, switch)}/pull {moves}")

    def tap(self, switch, times=1):
        self._work(switch, "c.o." * times)

    def tap_with_bounce(self, switch):
        self._work(switch, "cocococ.ocococo.")

    def set(self, switches, is_closed):
        for switch in switches:
            self._work(switch, "c." if is_closed else "o.")

    @contextlib.contextmanager
    def holding(self, *switches):
        self.set(switches, True)
        try:
            yield
        finally:
            self.set(switches, False)
