"""Checks includes and calls against the table of modules in docs/developing.md. Takes a build's folder.

A row may use only rows above it, so code that keeps to the table has no cycle between modules.
"""
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = sorted(path.name for path in (ROOT / "src/games").iterdir())
LIST_OF_GAMES = "src/cli/games.c"
SOURCES = sorted(path.relative_to(ROOT)
                 for top in ("src", "include") for path in (ROOT / top).rglob("*.[ch]"))

Table = dict[str, set[str]]


def read_table() -> Table:
    """What each module may use, with what those use."""
    section = (ROOT / "docs/developing.md").read_text().split("## Modules")[1].split("\n## ")[0]
    allowed: Table = {}
    for row, uses in re.findall(r"(?m)^\| `([\w/]*\w)` \|.*\|(.*)\|$", section):
        for game in GAMES if "NAME" in row else [""]:
            name = row.replace("NAME", game)
            listed = re.findall(r"[\w/]+", uses.replace("NAME", game))
            direct = list(allowed) if "all above" in uses else listed
            if unknown := set(direct) - set(allowed):
                sys.exit(f"docs/developing.md: {row} uses {', '.join(unknown)}, which is not above it")
            allowed[name] = {name}.union(*(allowed[used] for used in direct))
    return allowed


def module_of(path: str, table: Table) -> str:
    inner = re.sub(r"^(src|include/warpway|warpway)/|\.[ch]$", "", path)
    return next((name for name in table if f"{inner}/".startswith(f"{name}/")), inner)


def may_use(path: Path, module: str, table: Table) -> bool:
    own = module_of(str(path), table)
    if module.startswith("games/") and own == "cli":
        return str(path) == LIST_OF_GAMES
    return module in table.get(own, ())


def source_faults(table: Table) -> Iterator[str]:
    for path in SOURCES:
        text = (ROOT / path).read_text()
        if not text.startswith("/*"):
            yield f"{path}:1: start with a comment that says what the file is for"
        is_shared = "games" not in path.parts and str(path) != LIST_OF_GAMES
        for number, line in enumerate(text.splitlines(), 1):
            included = re.match(r'#\s*include\s*(?:"([^"]*/[^"]*)"|<(warpway/[^>]*)>)', line)
            header = included and (included[1] or included[2])
            if header and not may_use(path, module_of(header, table), table):
                yield f"{path}:{number}: {module_of(str(path), table)} may not use {header}"
            if is_shared and set(re.findall("[a-z]+", line.lower())) & set(GAMES):
                yield f"{path}:{number}: shared code names a game"


def symbols(binary: Path, *options: str) -> list[str]:
    return subprocess.check_output(["nm", "--format=just-symbols", *options, binary], text=True).split()


def link_faults(table: Table, build: Path) -> Iterator[str]:
    """Includes alone would miss a function that one module declares and a later one defines."""
    objects = {path: build / path.with_suffix(".o") for path in SOURCES if path.suffix == ".c"}
    objects = {path: built for path, built in objects.items() if built.exists()}
    owners = {name: module_of(str(path), table)
              for path, built in objects.items() for name in symbols(built, "-g", "--defined-only")}
    for path, built in objects.items():
        for name in symbols(built, "-u"):
            if name in owners and not may_use(path, owners[name], table):
                yield f"{path}: may not use {name}, of {owners[name]}"
    # The linker exports a name that a library also has, and ours then takes the place of theirs.
    for name in set(symbols(build / "warpway", "-D", "--defined-only")) & set(owners):
        yield f"{owners[name]}: the program exports {name}; give it its module's prefix"


if __name__ == "__main__":
    modules = read_table()
    sys.exit("\n".join([*source_faults(modules), *link_faults(modules, Path(sys.argv[1]))]) or 0)
