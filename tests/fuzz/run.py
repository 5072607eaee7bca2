"""Runs the fuzzer in a build folder for some seconds. The corpus and any findings stay there."""
import os
import sys
from pathlib import Path

from common.random_maps import RandomMap

SEED_COUNT = 100
SEED_BYTE_MAX = 5000


def packed(files):
    (_, first), *others = files.items()
    return first + b"".join(f"\n@@FILE {name}\n".encode() + contents for name, contents in others)


def main(folder, seconds):
    corpus = folder / "corpus"
    corpus.mkdir(exist_ok=True)
    for seed in range(SEED_COUNT):
        contents = packed(RandomMap(seed, has_depth=seed % 2 == 1).files)
        if len(contents) <= SEED_BYTE_MAX:
            (corpus / f"seed{seed}").write_bytes(contents)
    # Time and memory are far past the loader's limits, since the sanitizers multiply both.
    os.environ.setdefault("ASAN_OPTIONS", "quarantine_size_mb=8")  # Page faults would take half the time.
    os.execv(folder / "fuzz-maps", [
        "fuzz-maps", f"-max_total_time={seconds}", f"-max_len={SEED_BYTE_MAX + 1000}", "-timeout=30",
        "-rss_limit_mb=2048", "-malloc_limit_mb=256", f"-dict={Path(__file__).with_name('tmx.dict')}",
        f"-artifact_prefix={folder}/", "-print_final_stats=1", corpus])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
