"""A QEMU guest: a root shell on its serial line, and its keyboard and screen through QMP."""
import contextlib
import json
import socket
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

import initramfs
import vkms
from common.program import PATIENCE_SECONDS
from kernel import cached_kernel

# Without a blinking cursor, the same text is always the same picture.
# The kernel's check of its timer would panic on a busy machine.
KERNEL_OPTIONS = "console=ttyS0 quiet loglevel=1 panic=-1 vt.global_cursor_default=0 no_timer_check"
END_OF_OUTPUT = "-- exit status "
KEY_NAMES = {" ": ["spc"], "\n": ["ret"], "-": ["minus"], "/": ["slash"], ".": ["dot"], "=": ["equal"],
             ";": ["semicolon"], ":": ["shift", "semicolon"], "_": ["shift", "minus"], ">": ["shift", "dot"],
             "$": ["shift", "4"], "?": ["shift", "slash"]}


@dataclass
class Parts:
    """What a guest has beyond the minimum. Parts add up with +."""
    qemu_arguments: list = field(default_factory=list)
    modules: list = field(default_factory=list)
    files: dict = field(default_factory=dict)  # Path in the guest: text, bytes, or a Path here.
    programs: list = field(default_factory=list)  # Executables or C files, for /usr/bin.
    kernel_options: list = field(default_factory=list)

    def __add__(self, other):
        return Parts(self.qemu_arguments + other.qemu_arguments, self.modules + other.modules,
                     self.files | other.files, self.programs + other.programs,
                     self.kernel_options + other.kernel_options)


BOCHS = Parts(["-device", "VGA,xres=640,yres=480"], ["bochs"])
VIRTIO_GPU = Parts(["-device", "virtio-vga,xres=640,yres=480"], ["virtio_pci", "virtio-gpu"])
CIRRUS = Parts(["-device", "cirrus-vga"], ["cirrus"], kernel_options=["video=640x480"])
VESAFB = Parts(["-device", "VGA,xres=640,yres=480"], kernel_options=["vga=0x311"])  # RGB565, and no DRM.
VKMS = Parts(modules=["vkms"])  # It has real vblanks, and no screen() to look at.
USB = Parts(["-device", "qemu-xhci"], ["xhci-pci", "usbhid", "hid-generic"])


def counted_clock(shift):
    """Each instruction takes 2^shift ns of the guest's time, so timings repeat on a busy machine too."""
    return Parts(["-icount", f"shift={shift},sleep=off"])


def modules_for(names):
    """(File name, contents) for these modules and what they need, in load order."""
    shipped = [need for name in names for need in (vkms.NEEDS if name in vkms.MODES else [name])]
    built = [("vkms.ko", vkms.module(name).read_bytes()) for name in names if name in vkms.MODES]
    return [*cached_kernel().modules(shipped), *built]


def spare_modules(*names):
    """Puts modules in /spare, numbered in load order, for a test to load."""
    return Parts(files={f"/spare/{index:03}-{name}": contents
                        for index, (name, contents) in enumerate(modules_for(names))})


class Guest:
    patience_seconds = PATIENCE_SECONDS

    def __init__(self, parts):
        self.parts = parts
        with contextlib.ExitStack() as cleanup:
            self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            self._start_qemu(parts, cleanup)
            self._read_line(self._monitor)
            self.qmp("qmp_capabilities")
            self._wait_until_ready()
            self._cleanup = cleanup.pop_all()

    def close(self):
        self._cleanup.close()

    def _machine(self, parts):
        """The start of QEMU's command line: which machine it is, and what it boots."""
        archive = initramfs.build(self.folder, modules_for(["evdev", *parts.modules]), parts.files,
                                  parts.programs)
        return ["qemu-system-x86_64", "-kernel", cached_kernel().image, "-initrd", archive,
                "-append", " ".join([KERNEL_OPTIONS, *parts.kernel_options])]

    def _wait_until_ready(self):
        self._read_serial_until(initramfs.READY)

    def _start_qemu(self, parts, cleanup):
        (serial, far_serial), (monitor, far_monitor) = socket.socketpair(), socket.socketpair()
        with serial, monitor, far_serial, far_monitor:
            self._qemu = cleanup.enter_context(subprocess.Popen(
                [*self._machine(parts), "-accel", "tcg", "-nic", "none", "-m", "512", "-nodefaults",
                 "-display", "none", "-no-reboot",
                 "-chardev", f"socket,id=serial,fd={far_serial.fileno()}", "-serial", "chardev:serial",
                 "-chardev", f"socket,id=qmp,fd={far_monitor.fileno()}", "-mon", "qmp,mode=control",
                 *parts.qemu_arguments],
                cwd=self.folder, stdin=subprocess.DEVNULL,
                pass_fds=[far_serial.fileno(), far_monitor.fileno()]))
            cleanup.callback(self._qemu.kill)
            serial.settimeout(self.patience_seconds)
            monitor.settimeout(self.patience_seconds)
            self._serial = cleanup.enter_context(serial.makefile("rwb"))
            self._monitor = cleanup.enter_context(monitor.makefile("rwb"))

    @staticmethod
    def _read_line(channel):
        line = channel.readline()
        if not line:
            raise ConnectionError("QEMU has ended")
        return line.decode(errors="replace")

    @staticmethod
    def _write_line(channel, line):
        channel.write(f"{line}\n".encode())
        channel.flush()

    def _read_serial_until(self, marker):
        """Returns what came before the marker, and the rest of its line."""
        text = ""
        try:
            while marker not in text:
                text += self._read_line(self._serial)
        except OSError as error:
            raise RuntimeError(f"the guest fell silent after saying:\n{text}") from error
        return text.split(marker, 1)

    def attempt(self, command):
        """Runs one line of shell as root. Returns its exit status, and its stdout and stderr together."""
        self._write_line(self._serial, f'{{ {command}; }} </dev/null; echo "{END_OF_OUTPUT}$?"')
        output, status = self._read_serial_until(END_OF_OUTPUT)
        return int(status), output

    def succeeds(self, command):
        return self.attempt(command)[0] == 0

    def run(self, command):
        status, output = self.attempt(command)
        if status != 0:
            raise AssertionError(f"in the guest, '{command}' exited with {status}: {output}")
        return output.strip()

    def qmp(self, command, **arguments):
        self._write_line(self._monitor, json.dumps({"execute": command, "arguments": arguments}))
        while "event" in (reply := json.loads(self._read_line(self._monitor))):
            pass
        if "error" in reply:
            raise RuntimeError(f"QEMU refused {command}: {reply['error']['desc']}")
        return reply["return"]

    def screen(self, device=None):
        """The first card's, unless another's id is given."""
        path = self.folder / "screen.ppm"
        self.qmp("screendump", filename=str(path), **({"device": device} if device else {}))
        with Image.open(path) as dump:
            return dump.convert("RGB")

    def _send_keys(self, changes):
        self.qmp("input-send-event", events=[
            {"type": "key", "data": {"down": is_down, "key": {"type": "qcode", "data": key}}}
            for key, is_down in changes])
        self.run(":")  # The PS/2 queue is short. A guest that answers has emptied it.

    def set_keys(self, keys, is_down):
        """Keys have QEMU's names. They go to the keyboard that was plugged in last."""
        self._send_keys((key, is_down) for key in keys)

    def tap(self, key):
        """Down and up at once, so that no delay on this side can make a menu repeat it."""
        self._send_keys([(key, True), (key, False)])

    @contextlib.contextmanager
    def holding(self, *keys):
        self.set_keys(keys, True)
        try:
            yield
        finally:
            self.set_keys(reversed(keys), False)

    def press(self, *keys):
        with self.holding(*keys):
            pass

    def type(self, text):
        """Wait for the prompt first: busybox's shell drops what is typed ahead of it."""
        for letter in text:
            self.press(*KEY_NAMES.get(letter, ["shift", letter.lower()] if letter.isupper() else [letter]))
