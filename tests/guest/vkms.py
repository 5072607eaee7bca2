"""Drivers that Debian does not ship, built from source: vkms, which has a real vblank, and simpledrm."""
import re
import tempfile
from pathlib import Path

from kernel import CACHE, cached_kernel, download, output_of

NEEDS = ["drm_kms_helper", "drm_shmem_helper"]
# Each module's preferred mode. Unlike one that video= names, it leaves the game free to take another.
MODES = {"vkms": (1024, 768), "vkms-1080p": (1920, 1080), "vkms-laptop": (640, 480)}
# What a laptop's card has and vkms lacks. The kernel keeps these properties, though nothing obeys them.
LAPTOP_EDITS = {
    "vkms_output.c": "s/DRM_MODE_CONNECTOR_VIRTUAL/DRM_MODE_CONNECTOR_eDP/",
    "vkms_crtc.c": "/drm_crtc_helper_add/a drm_mode_crtc_set_gamma_size(crtc, 256); "
                   "drm_crtc_enable_color_mgmt(crtc, 256, true, 256);",
    "vkms_plane.c": "1i #include <drm/drm_blend.h>\n"
                    "/drm_plane_helper_add/a drm_plane_create_rotation_property(&plane->base, "
                    "DRM_MODE_ROTATE_0, DRM_MODE_ROTATE_0 | DRM_MODE_ROTATE_180);",
}
# Debian's kernel offers the firmware's framebuffer only to vesafb. This offers a 32-bit one to simpledrm.
FIRMWARE_SCREEN = """
#include <linux/module.h>
#include <linux/platform_data/simplefb.h>
#include <linux/platform_device.h>
#include <linux/screen_info.h>

static int __init offer(void)
{
    const struct screen_info *s = &screen_info;
    struct simplefb_platform_data mode = { s->lfb_width, s->lfb_height, s->lfb_linelength, "x8r8g8b8" };
    struct resource memory = DEFINE_RES_MEM(s->lfb_base, s->lfb_height * s->lfb_linelength);
    return PTR_ERR_OR_ZERO(platform_device_register_resndata(NULL, "simple-framebuffer", 0, &memory, 1,
                                                             &mode, sizeof mode));
}
module_init(offer);
MODULE_LICENSE("GPL");
"""


def _path(name, version):
    return CACHE / f"{name}-{version}.ko"


def _build_simpledrm(headers, source, version):
    (source.parent / "firmware-screen.c").write_text(FIRMWARE_SCREEN)
    (source.parent / "Makefile").write_text("obj-m := simpledrm.o firmware-screen.o\n")
    output_of("make", "-C", headers, f"M={source.parent}", "modules")
    for name in ("simpledrm", "firmware-screen"):
        (source.parent / f"{name}.ko").rename(_path(name, version))


def fetch_sources(folder, version, *paths):
    """Unpacks those paths of the kernel's source. Returns its root, and the headers to build against."""
    series = ".".join(version.split(".")[:2])
    common = re.sub(r"-[^-]+$", "-common", version)
    download(folder, lambda _: [f"linux-headers-{version}", f"linux-headers-{common}",
                                f"linux-kbuild-{series}", f"linux-source-{series}"])
    for package in folder.glob("*.deb"):
        output_of("dpkg", "-x", package, folder)
    sources = folder / "usr/src"
    root = f"linux-source-{series}"
    output_of("tar", "-xf", f"{root}.tar.xz", "--occurrence", *(f"{root}/{path}" for path in paths),
              folder=sources)
    headers = sources / f"linux-headers-{version}"
    # Its own makefile names the place where the package would have been installed.
    (headers / "Makefile").write_text(f"include {sources}/linux-headers-{common}/Makefile\n")
    return sources / root, headers


def _build(folder, version):
    driver, simpledrm = "drivers/gpu/drm/vkms", "drivers/gpu/drm/tiny/simpledrm.c"
    sources, headers = fetch_sources(folder, version, driver, simpledrm)
    for name, (width, height) in MODES.items():
        output_of("sed", "-Ei", f"s/(define XRES_DEF).*/\\1 {width}/; s/(define YRES_DEF).*/\\1 {height}/",
                  sources / driver / "vkms_drv.h")
        if name == "vkms-laptop":  # The last, so its edits need no undoing.
            for file, edit in LAPTOP_EDITS.items():
                output_of("sed", "-i", edit, sources / driver / file)
        output_of("make", "-C", headers, f"M={sources / driver}", "CONFIG_DRM_VKMS=m", "modules")
        (sources / driver / "vkms.ko").rename(_path(name, version))
    _build_simpledrm(headers, sources / simpledrm, version)


def module(name):
    """The path of one of MODES, or of simpledrm or firmware-screen."""
    path = _path(name, cached_kernel().version)
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            _build(Path(folder), cached_kernel().version)
    return path
