"""Initramfs archives of a test's own making."""
from debian import run
from initramfs import SCRIPTS

SERIAL_SHELL = SCRIPTS["/bin/serial-shell"]


def put(root, name, contents):
    """Contents are text or bytes."""
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    path.chmod(0o644 if name.startswith("etc/") else 0o755)


def pack(root):
    run("sh", "-c", f"find * | cpio --quiet -o -H newc >../{root.name}.cpio", cwd=root)
    return root.with_suffix(".cpio")


def compress(root):
    run("zstd", "-q", "-f", pack(root))
    return root.with_suffix(".cpio.zst").read_bytes()


def unpack(contents, root):
    """Takes an image's system."""
    root.mkdir()
    root.with_suffix(".zst").write_bytes(contents)
    run("sh", "-c", f"zstd -dc ../{root.name}.zst | cpio --quiet -i", cwd=root)
    return root


def pack_with_init(root, busybox, modules, commands):
    """Its init loads the modules, which are as Kernel.modules gives them, and then runs the commands."""
    put(root, "bin/busybox", busybox.read_bytes())
    for index, (name, contents) in enumerate(modules):
        put(root, f"modules/{index:03}-{name}", contents)
    put(root, "init", f"""#!/bin/busybox sh
/bin/busybox --install -s /bin
mkdir -p /dev /proc /sys /root
mount -t devtmpfs devtmpfs /dev
for module in /modules/*; do insmod "$module"; done
{commands}
""")
    return pack(root)
