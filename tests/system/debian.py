"""A bare Debian, of this machine's release by default, made by debootstrap from apt's mirror."""
import fcntl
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


def require_root():
    if os.geteuid() != 0:
        raise unittest.SkipTest("debootstrap and chroot need root")


def _source():
    """The release's name and its mirror."""
    listing = run("apt-get", "indextargets", "--format", "$(CODENAME) $(REPO_URI)", "Label: Debian",
                  "Identifier: Packages")
    sources = [line.split() for line in listing.splitlines() if "-" not in line.split()[0]]
    if not sources:
        raise AssertionError("apt has no list from a Debian mirror; try 'apt-get update'")
    return sources[0]


class Root:
    """A copy, for a test to change. A foreign architecture needs a launcher, from emulation.py."""

    def __init__(self, path, release=None, architecture="amd64", launcher=()):
        require_root()
        self.path, self._launcher = Path(path), launcher
        own_release, mirror = _source()
        release = release or own_release
        original = CACHE / f"debian-{release}-{architecture}"
        CACHE.mkdir(parents=True, exist_ok=True)
        with open(f"{original}.lock", "w") as lock:  # Suites run side by side.
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not original.exists():
                self._bootstrap(original, release, architecture, mirror)
        run("cp", "-a", original, path)

    def _bootstrap(self, destination, release, architecture, mirror):
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            root = Path(folder, "root")
            # A launcher's namespace, like LXC's, may not make device files. The first stage does that.
            run("debootstrap", "--foreign", "--variant=minbase", f"--arch={architecture}", release, root,
                mirror)
            # With mounts of its own, so that an interrupted run leaves none behind.
            run(*self._launcher, "unshare", "--mount", "env", "container=lxc", "chroot", root,
                "/debootstrap/debootstrap", "--second-stage")
            shutil.copy("/etc/hosts", root / "etc/hosts")
            (root / "etc/apt/sources.list").write_text(f"deb {mirror} {release} main\n")
            (root / "etc/apt/apt.conf.d/local").write_text(run("apt-config", "dump", "Acquire::http"))
            (root / "etc/dpkg/dpkg.cfg.d/local").write_text("force-unsafe-io\n")
            run(*self._launcher, "chroot", root, "apt-get", "update")
            root.rename(destination)

    def run(self, *command):
        return run(*self._launcher, "chroot", self.path, *command)

    def install(self, package):
        """As for a user, what it recommends comes too."""
        shutil.copy(package, self.path / "tmp")
        self.run("apt-get", "install", "-y", f"/tmp/{package.name}")

    def packages(self):
        return set(self.run("dpkg-query", "-W", "-f", "${Package}\n").split())
