"""Millions of instructions a frame, in the memory display: by cachegrind on x86-64, and by QEMU on ARM.

Usage: instructions.py BUILD [sse2] [neon64] and so on, to choose columns.
"""
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

FIRST_FRAME, LAST_FRAME = 600, 1000
CASES = [
    "rally --size 1024x768", "rally --size 1920x1080", "rally --size 1920x1080 --depth 16",
    "rally --size 1920x1080 --scanlines on", "rally --size 1024x600", "rally --size 1024x600 --depth 16",
    "rally --size 1024x600 --scaling nearest", "rally --size 1024x600 --scaling nearest --depth 16",
    "rally --size 480x320", "raid --size 1024x600", "raid --size 1920x1080 --rotation 90",
    "raid --size 1920x1080 --rotation 90 --scaling nearest",
]


def columns(build):
    """For each: how to run the program under a counter, and its --simd."""
    native = f"valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null {build}/warpway"
    plugin = f"-plugin {build}/count-plugin.so"
    return {**{simd: (native, simd) for simd in ("scalar", "sse2", "ssse3", "avx2")},
            "armv6": (f"qemu-arm -cpu cortex-a15,neon=off {plugin} {build}/armhf/warpway", "scalar"),
            "neon32": (f"qemu-arm -cpu cortex-a7 {plugin} {build}/armhf/warpway", "neon"),
            "neon64": (f"qemu-aarch64 -cpu cortex-a53 {plugin} {build}/aarch64/warpway", "neon")}


def count(program, simd, case, frames):
    with tempfile.TemporaryDirectory() as state:
        command = f"{program} play {case} --simd {simd} --pilot auto --display memory --frames {frames}"
        done = subprocess.run([*command.split(), "--state", state], capture_output=True, text=True,
                              check=True)
    return int(re.search(r"I +refs: +([\d,]+)", done.stderr)[1].replace(",", ""))


def per_frame(program, simd, case):
    """Two runs differ only in the frames between their ends, so loading cancels out."""
    first, last = (count(program, simd, case, frames) for frames in (FIRST_FRAME, LAST_FRAME))
    return (last - first) / (LAST_FRAME - FIRST_FRAME) / 1e6


def main(build, *names):
    chosen = {name: column for name, column in columns(build).items() if name in names or not names}
    print(f"{'':54}" + "".join(f"{name:>8}" for name in chosen))
    with ThreadPoolExecutor(2) as pool:
        for case in CASES:
            figures = pool.map(lambda column: per_frame(*column, case), chosen.values())
            print(f"{case:54}" + "".join(f"{figure:8.2f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
