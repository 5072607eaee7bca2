"""Holds every #include under src and include to the table of modules in docs/developing.md."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def read_table() -> dict[str, set[str]]:
    """What each module may use, with what those use. A row may name only rows above it."""
    section = (ROOT / "docs/developing.md").read_text().split("## Modules")[1].split("\n## ")[0]
    allowed: dict[str, set[str]] = {}
    for names, uses in re.findall(r"(?m)^\| (`[a-z`, ]+`) \|.*\|(.*)\|$", section):
        direct = set(allowed) if uses.strip() == "all above" else set(re.findall(r"\w+", uses))
        for name in re.findall(r"\w+", names):
            allowed[name] = {name}.union(*(allowed[used] for used in direct))
    return allowed


def faults(allowed: dict[str, set[str]]) -> Iterator[str]:
    for path in sorted([*ROOT.glob("src/*/*.[ch]"), *ROOT.glob("include/warpway/*.h")]):
        module = path.stem if path.parent.name == "warpway" else path.parent.name
        for number, line in enumerate(path.read_text().splitlines(), 1):
            included = re.match(r'#\s*include\s*(?:"([^"]*/[^"]*)"|<(warpway/[^>]*)>)', line)
            header = included and (included[1] or included[2])
            if header and header not in {f"warpway/{name}.h" for name in allowed.get(module, ())}:
                yield f"{path.relative_to(ROOT)}:{number}: {module} may not use {header}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(read_table())) or 0)
