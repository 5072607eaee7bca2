"""The guest's whole file system: busybox, modules, the game, and a shell on each of three consoles."""
import re
import shutil
import subprocess
from pathlib import Path

from common.program import DATA, WARPWAY

ROOT_VT, SPARE_VT, PLAYER_VT = 1, 2, 3
PROMPT = ">"
READY = "guest is ready"

SCRIPTS = {
    "/init": """#!/bin/busybox sh
/bin/busybox --install -s /bin
mkdir -p /proc /sys /dev /root /home/player
chown player /home/player
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
chmod 666 /dev/tty /dev/null
ln -sf null /dev/console  # Or login would report to the serial line, amid our output.
for module in /modules/*; do insmod "$module"; done
exec init
""",
    "/bin/serial-shell": f"""#!/bin/sh
stty raw -echo
echo {READY}
# In a subshell: when a background job ends, busybox's read drops the part of the line that it has.
while line=$(read -r line && printf %s "$line"); do eval "$line"; done
""",
}
SETTINGS = {
    "/etc/inittab": f"""ttyS0::respawn:/bin/serial-shell
tty{ROOT_VT}::respawn:/bin/login -f root
tty{SPARE_VT}::respawn:/bin/login -f root
tty{PLAYER_VT}::respawn:/bin/login -f player
""",
    "/etc/passwd": "root::0:0::/root:/bin/sh\nplayer::1000:1000::/home/player:/bin/sh\n",
    "/etc/group": "root:x:0:\naudio:x:29:player\nvideo:x:44:player\ninput:x:104:player\nplayer:x:1000:\n",
    "/etc/profile": f"PS1='{PROMPT} '\n",
}
COPIES = {"/usr/share/warpway": DATA, "/usr/share/alsa/alsa.conf": Path("/usr/share/alsa/alsa.conf"),
          **{f"/usr/share/alsa/{name}": Path("/usr/share/alsa", name) for name in ("cards", "ctl", "pcm")}}


def _put(root, name, contents):
    """Contents are text, bytes, or the Path of a file or folder on this machine."""
    path = root / name.lstrip("/")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(contents, Path):
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    elif contents.is_dir():
        shutil.copytree(contents, path, dirs_exist_ok=True)
    else:
        shutil.copy(contents, path)


def _put_program(root, name, program):
    _put(root, name, program)
    listing = subprocess.run(["ldd", program], capture_output=True, text=True).stdout
    for library in re.findall(r"(/\S+) \(0x", listing):
        _put(root, library, Path(library))


def build(folder, modules, files, programs):
    """Returns the archive's path. Programs are paths of executables, or of C files to compile."""
    root = folder / "root"
    for index, (name, contents) in enumerate(modules):
        _put(root, f"/modules/{index:03}-{name}", contents)
    for name, contents in {**SCRIPTS, **SETTINGS, **COPIES, **files}.items():
        _put(root, name, contents)
    _put_program(root, "/bin/busybox", Path("/bin/busybox"))
    _put_program(root, "/usr/bin/warpway", WARPWAY)
    for program in [Path(__file__).with_name("console_state.c"), *programs]:
        if program.suffix == ".c":
            subprocess.run(["cc", "-o", folder / program.stem, program], check=True)
            program = folder / program.stem
        _put_program(root, f"/usr/bin/{program.name}", program)

    paths = [root, *sorted(root.rglob("*"))]
    for path in paths:
        path.chmod(0o755)  # Scripts must run, and the player must read, whatever the umask here.
    archive = folder / "initramfs.cpio"
    with archive.open("wb") as output:
        subprocess.run(["cpio", "--quiet", "-o", "-H", "newc", "-R", "0:0"], cwd=root, stdout=output,
                       input="\n".join(str(path.relative_to(root)) for path in paths).encode(), check=True)
    return archive
