"""Feeds damaged text to the parsers that devcheck has of its own.

    python -m tests.fuzzing NAME SECONDS

prints each distinct traceback or hang, and exits 1 if there was one. The seconds are CPU time.
"""

import os
import random
import re
import signal
import sys
import time
import traceback
from contextlib import suppress
from functools import cache

from devcheck.builds.scripts.cmake import read_cmake
from devcheck.builds.scripts.make import read_make
from devcheck.builds.scripts.shell import read_shell
from devcheck.builds.search import BuildFiles
from devcheck.model.errors import UnreadableError
from devcheck.model.targets import DEVICES
from devcheck.parse import pragmas
from devcheck.project import conditions
from devcheck.project.guards import guarded
from devcheck.text import kernel_templates, lexer, outline
from devcheck.text.build_text import BuildText
from devcheck.text.encoding import decode, encode
from devcheck.text.launch_brackets import close_up
from devcheck.text.leading_includes import head_of
from devcheck.text.openmp import parse_directive
from devcheck.text.scan import Scan
from tests.command import ROOT

HANG = 10
"""CPU seconds for one input of at most `LONGEST` characters."""
LONGEST = 30_000
MEMORY = 1500 << 20
BUILDS = ROOT / "tests" / "builds" / "data"
ODD = [
    *"$( ${ $< $(( ( ) { } [ ] [[ ]] [=[ < > << <<< >>> \" ' ` \\ ; : :: % = , * # ##".split(),
    *"? ! && || | /* */ // R\"x( -1 0 .. / 1e 0x 08 1'0 99999999999999999999999".split(),
    *"$@ $$ ${X_FOUND} _Pragma(".split(),
    *("", " ", "\n", "\r", "\t", "\f", "\\\n", "\0", "\x01", "\x01#7\x02", "\ufeff", "\udce9"),
    *(
        "\N{SUPERSCRIPT TWO}",
        "\N{NO-BREAK SPACE}",
        "$(shell x)",
        "\n#if ",
        "\n#else\n",
        "\n#endif\n",
    ),
]
CONDITIONS = [
    "defined(A) && (B >= 0x10u || !defined C) ? 1 << D : 'a' % (E - 1)",
    "-(A + 1) * ~B / 2 != 010 ^ 0b11 | C & 1'000LL >> 1 <= F(1, 2) == __has_include(<a.h>)",
]


def damaged(text, chance):
    """A few tokens are replaced, cut, copied or repeated many times."""
    parts = re.findall(r"\w+|\s+|.", text) or [""]
    for _ in range(chance.randint(1, 5)):
        at, kind = chance.randrange(len(parts)), chance.random()
        span = slice(at, at + chance.randint(1, 12))
        if kind < 0.6:
            parts[at] = chance.choice(chance.choice((ODD, parts)))
        elif kind < 0.75:
            parts[span] = [""]
        elif kind < 0.9:
            parts[chance.randrange(len(parts))] += "".join(parts[span])
        elif kind < 0.95:
            del parts[at + 1 :]
        else:
            parts[at] = chance.choice(("".join(parts[span])[:100], chance.choice(ODD))) * 2000
    return "".join(parts)[:LONGEST]


@cache
def samples(*patterns):
    folders = (ROOT / "fixtures", BUILDS)
    found = (p for folder in folders for pattern in patterns for p in folder.rglob(pattern))
    return [(path, path.read_text("utf-8")) for path in sorted(found) if path.is_file()]


@cache
def directives():
    texts = (text for _, text in samples("*.c", "*.cpp"))
    return [line for text in texts for line in re.findall(r"#pragma (omp .*)", text)]


def lex(chance):
    text = damaged(chance.choice(samples("*.cu", "*.hip", "*.cpp"))[1], chance)
    yield text
    scan = Scan(encode(text))
    assert len(lexer.without_literals(scan.code)) == len(scan.code) == len(decode(scan.data))
    for part in ("includes", "constructs", "macros", "statements", "names_target", "file_names"):
        getattr(scan, part)
    for read in (guarded, outline.definitions, kernel_templates.kernel_bodies):
        read(scan)
    head_of(scan.data)
    close_up(scan.data)


def openmp(chance):
    text = damaged(chance.choice(directives()), chance)
    yield text
    parse_directive(text)
    pragmas.rewrite(encode(f"#pragma {text}\n"), chance.choice((None, DEVICES["gfx90a"])))


def condition(chance):
    text = damaged(chance.choice(CONDITIONS), chance)
    yield text
    values = [None, 0, 1, -1, 64, 1 << 62]
    conditions.evaluate(text, lambda *_: chance.choice(values))


def build_file(read, *patterns):
    def run(chance):
        path, text = chance.choice(samples(*patterns))
        yield (text := damaged(text, chance))
        with suppress(RecursionError):  # These run in a worker, which gives that as the reason.
            read(BuildText(str(path), encode(text)))
        if path.is_relative_to(BUILDS):
            top = BUILDS.joinpath(*path.relative_to(BUILDS).parts[:2])
            sources = {str(top / name): b"" for name in (top / "sources.txt").read_text().split()}
            builds = BuildFiles(sources | {str(path): encode(text)}, lambda _: str(top))
            for source in sources:
                for found in builds.compiling(source):
                    for one in found.compiles_of(source):
                        assert all(one in whole.compiles for whole in found.programs_with(one))

    return run


PARSERS = {
    "lexer": lex,
    "openmp": openmp,
    "conditions": condition,
    "make": build_file(read_make, "*akefile*", "*.mk"),
    "cmake": build_file(read_cmake, "CMakeLists.txt", "*.cmake"),
    "shell": build_file(read_shell, "*.sh"),
}


def attempt(name, seed):
    """The input and the exception, if the parser gives neither a result nor a reason."""
    steps = PARSERS[name](random.Random(f"{name} {seed}"))
    text = next(steps)
    try:
        next(steps, None)
    except UnreadableError:
        pass
    except Exception as error:
        return text, error
    return None


def main(name, seconds):
    import resource  # Windows lacks it, and runs only the quick round.

    def hang(*_):
        raise TimeoutError

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGVTALRM, hang)
    seed, faults = int(os.environ.get("SEED", 0)), {}
    while time.process_time() < float(seconds):
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
        if fault := attempt(name, seed := seed + 1):
            last = traceback.extract_tb(fault[1].__traceback__)[-2:]
            frames = [f"{os.path.basename(frame.filename)}:{frame.lineno}" for frame in last]
            place = f"{fault[1]!r:.80} at {frames}"
            if faults.setdefault(place, seed) == seed:
                print(f"seed {seed}: {place}", flush=True)
    print(f"{name}: up to seed {seed}, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
