"""vkms, the one driver here with a real vblank. Debian does not ship it, so it is built from source."""
import re
import tempfile
from pathlib import Path

from kernel import CACHE, cached_kernel, download, output_of

NEEDS = ["drm_kms_helper", "drm_shmem_helper"]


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
    output_of("make", "-C", headers, f"M={sources / driver}", "CONFIG_DRM_VKMS=m", "modules")
    return sources / driver / "vkms.ko"


def module():
    """The path of vkms.ko."""
    kernel = cached_kernel()
    path = CACHE / f"vkms-{kernel.version}.ko"
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            _build(Path(folder), kernel.version).rename(path)
    return path
