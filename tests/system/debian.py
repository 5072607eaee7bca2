"""A bare Debian of this machine's release, made by debootstrap from the mirror that apt uses here."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from common.program import ROOT

CACHE = ROOT / "build" / "system"
ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL": "C", "DEBIAN_FRONTEND": "noninteractive",
               **{name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}}


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], env=ENVIRONMENT, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{done.args} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def assert_lintian_is_content(package):
    """Warnings are not counted: each version of lintian has its own."""
    run("lintian", "--fail-on", "error", package)


def _source():
    """The release's name and its mirror."""
    listing = run("apt-get", "indextargets", "--format", "$(CODENAME) $(REPO_URI)", "Label: Debian",
                  "Identifier: Packages")
    sources = [line.split() for line in listing.splitlines() if "-" not in line.split()[0]]
    if not sources:
        raise AssertionError("apt has no list from a Debian mirror; try 'apt-get update'")
    return sources[0]


def _bootstrap(destination):
    release, mirror = _source()
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        root = Path(folder, "root")
        # With mounts of its own, so that an interrupted run leaves none behind.
        run("unshare", "--mount", "debootstrap", "--variant=minbase", release, root, mirror)
        shutil.copy("/etc/hosts", root / "etc/hosts")
        (root / "etc/apt/apt.conf.d/local").write_text(run("apt-config", "dump", "Acquire::http"))
        (root / "etc/dpkg/dpkg.cfg.d/local").write_text("force-unsafe-io\n")
        run("chroot", root, "apt-get", "update")
        root.rename(destination)


class Root:
    """A copy, for a test to change."""

    def __init__(self, path):
        if os.geteuid() != 0:
            raise unittest.SkipTest("debootstrap and chroot need root")
        CACHE.mkdir(parents=True, exist_ok=True)
        if not (CACHE / "debian").exists():
            _bootstrap(CACHE / "debian")
        run("cp", "-a", CACHE / "debian", path)
        self.path = Path(path)

    def run(self, *command):
        return run("chroot", self.path, *command)

    def install(self, package):
        """As for a user, what it recommends comes too."""
        shutil.copy(package, self.path / "tmp")
        self.run("apt-get", "install", "-y", f"/tmp/{package.name}")

    def packages(self):
        return set(self.run("dpkg-query", "-W", "-f", "${Package}\n").split())
