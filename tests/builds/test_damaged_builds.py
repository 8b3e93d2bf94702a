"""Build files with random damage give flags or a reason, and never an exception."""

import random
import re
from pathlib import Path

import pytest

from devcheck.builds.search import BuildFiles

DATA = Path(__file__).parent / "data"
ODD = [
    "",
    "$(",
    "${",
    "$<",
    ")",
    "}",
    ">",
    '"',
    "\\",
    ";",
    ":",
    "%",
    "=",
    ",",
    "\n",
    "\t",
    "*",
    "#",
]
ODD += ["\x01", "\x01#7\x02", "\N{SUPERSCRIPT TWO}", "-1", "..", "/", "${X_FOUND}", "$(shell x)"]


def damaged(text, chance):
    parts = re.findall(r"\w+|\s+|.", text)
    for _ in range(chance.randint(1, 4)):
        parts[chance.randrange(len(parts))] = chance.choice(chance.choice((ODD, parts)))
    return "".join(parts).encode()


@pytest.mark.parametrize("top", sorted(DATA.glob("*/*")), ids=lambda path: path.name)
def test_damage(top, rounds=40):
    chance = random.Random(top.name)
    sources = {str(top / name): b"" for name in (top / "sources.txt").read_text().split()}
    files = sorted(p for p in top.rglob("*") if p.is_file() and p.name != "sources.txt")
    for _ in range(rounds):
        path = chance.choice(files)
        buffers = sources | {str(path): damaged(path.read_text(), chance)}
        builds = BuildFiles(buffers, lambda _: str(top))
        for source in sources:
            for found in builds.compiling(source):
                for one in found.compiles_of(source):
                    assert all(one in program.compiles for program in found.programs_with(one))
