"""The distribution's kernel, unpacked into a cache under build/. Nothing is installed."""
import functools
import lzma
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from common.program import ROOT

CACHE = ROOT / "build" / "guest"
META_PACKAGES = ["linux-image-amd64", "linux-image-generic"]  # Debian's, then Ubuntu's.


def output_of(*command, folder=None):
    environment = dict(os.environ, LC_ALL="C", PATH=os.environ["PATH"] + ":/usr/sbin:/sbin")
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode()}")
    return done.stdout


def _parts_of(package, apt_options):
    """The versioned image and module packages that a package depends on, at any depth."""
    try:
        listing = output_of("apt-cache", *apt_options, "depends", package).decode()
    except RuntimeError:
        return set()
    parts = set(re.findall(r" Depends: (linux-(?:image|binary|modules|modules-extra)-\d\S+)", listing))
    return parts.union(*(_parts_of(part, apt_options) for part in parts))


def _kernel_packages(apt_options):
    for meta_package in META_PACKAGES:
        if parts := _parts_of(meta_package, apt_options):
            return parts
    raise RuntimeError(f"apt knows none of {META_PACKAGES}")


def _fetch_private_lists(folder):
    """Returns the options that make apt use them. This needs no root."""
    (folder / "lists" / "partial").mkdir(parents=True)
    options = ["-o", f"Dir::State::Lists={folder}/lists", "-o", f"Dir::Cache={folder}"]
    output_of("apt-get", *options, "update")
    return options


def download(folder, packages):
    """Packages is a function from apt's options to their names."""
    try:
        output_of("apt-get", "download", *packages([]), folder=folder)
    except RuntimeError:  # The system's lists are missing or stale.
        options = _fetch_private_lists(folder)
        output_of("apt-get", *options, "download", *packages(options), folder=folder)


def _fill_cache(destination):
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent) as name:
        folder = Path(name)
        download(folder, _kernel_packages)
        root = folder / "root"
        for package in folder.glob("*.deb"):
            output_of("dpkg", "-x", package, root)
        if not (root / "lib").exists():
            (root / "lib").symlink_to("usr/lib")
        output_of("depmod", "-b", root, Kernel(root).version)
        root.rename(destination)  # Last, so that an interrupted run leaves no half-filled cache.


class Kernel:
    def __init__(self, root):
        self.root = root
        self.image = next(root.glob("boot/vmlinuz-*"))
        self.version = self.image.name.removeprefix("vmlinuz-")

    def modules(self, names):
        """Yields (file name, contents) for these modules and what they need, in load order."""
        listing = output_of("modprobe", "-C", os.devnull, "-d", self.root, "-S", self.version,
                            "--show-depends", "-a", *names).decode()
        for path in map(Path, dict.fromkeys(re.findall(r"^insmod (.+\.ko\S*)", listing, re.M))):
            if path.suffix == ".xz":
                yield path.stem, lzma.decompress(path.read_bytes())
            elif path.suffix == ".zst":
                yield path.stem, output_of("zstd", "-dc", path)
            else:
                yield path.name, path.read_bytes()


@functools.cache
def cached_kernel():
    root = CACHE / "kernel"
    if not root.exists():
        if not shutil.which("apt-get"):
            raise RuntimeError(f"there is no apt: unpack a kernel into {root} and run depmod on it")
        _fill_cache(root)
    return Kernel(root)
