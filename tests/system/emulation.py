"""Lets ARM programs start one another in a chroot, under qemu-user, without changing this machine."""
import contextlib
import subprocess
from pathlib import Path

from debian import require_root, run

EMULATORS = {"armhf": "qemu-arm", "arm64": "qemu-aarch64"}
FORMATS = Path("/proc/sys/fs/binfmt_misc")


@contextlib.contextmanager
def launcher_for(architecture):
    """Yields the words to put before a command."""
    require_root()
    emulator = EMULATORS.get(architecture)
    if not emulator or (FORMATS / emulator).exists():
        yield []
        return
    # From Linux 6.7 a user namespace has its own table of formats. cat keeps the namespace alive.
    with subprocess.Popen(["unshare", "--user", "--mount", "sh", "-c", "echo; exec cat"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        keeper.stdout.readline()
        for name in ("uid_map", "gid_map"):
            Path(f"/proc/{keeper.pid}/{name}").write_text("0 0 65536")
        launcher = ["nsenter", "--target", keeper.pid, "--user", "--mount"]
        run(*launcher, "mount", "-t", "binfmt_misc", "none", FORMATS)
        run(*launcher, "cp", f"/usr/lib/binfmt.d/{emulator}.conf", FORMATS / "register")
        yield launcher
