"""vkms, the one driver here with a real vblank. Debian does not ship it, so it is built from source."""
import re
import tempfile
from pathlib import Path

from kernel import CACHE, cached_kernel, download, output_of

NEEDS = ["drm_kms_helper", "drm_shmem_helper"]
# Each module's preferred mode. Unlike one that video= names, it leaves the game free to take another.
MODES = {"vkms": (1024, 768), "vkms-1080p": (1920, 1080)}


def _path(name, version):
    return CACHE / f"{name}-{version}.ko"


def _build(folder, version):
    series = ".".join(version.split(".")[:2])
    common = re.sub(r"-[^-]+$", "-common", version)
    download(folder, lambda _: [f"linux-headers-{version}", f"linux-headers-{common}",
                                f"linux-kbuild-{series}", f"linux-source-{series}"])
    for package in folder.glob("*.deb"):
        output_of("dpkg", "-x", package, folder)
    sources = folder / "usr/src"
    driver = f"linux-source-{series}/drivers/gpu/drm/vkms"
    output_of("tar", "-xf", f"linux-source-{series}.tar.xz", "--occurrence", driver, folder=sources)
    headers = sources / f"linux-headers-{version}"
    # Its own makefile names the place where the package would have been installed.
    (headers / "Makefile").write_text(f"include {sources}/linux-headers-{common}/Makefile\n")
    for name, (width, height) in MODES.items():
        output_of("sed", "-Ei", f"s/(define XRES_DEF).*/\\1 {width}/; s/(define YRES_DEF).*/\\1 {height}/",
                  sources / driver / "vkms_drv.h")
        output_of("make", "-C", headers, f"M={sources / driver}", "CONFIG_DRM_VKMS=m", "modules")
        (sources / driver / "vkms.ko").rename(_path(name, version))


def module(name):
    """The path of one of MODES."""
    path = _path(name, cached_kernel().version)
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            _build(Path(folder), cached_kernel().version)
    return path
