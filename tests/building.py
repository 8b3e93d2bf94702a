"""Running the build checks on their own, with no source file."""

import re

from devcheck.builds.commands import parse_command
from devcheck.builds.database import Databases
from devcheck.engine.builds import check_builds
from devcheck.engine.pool import Pool
from devcheck.model.commands import Invocation, Word
from devcheck.model.findings import Location


def check(*paths, named=True, databases=None):
    paths = [str(path) for path in paths]
    with Pool(1, 60) as pool:
        return check_builds(paths, set(paths if named else ()), databases or Databases(), pool, {})


def check_text(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return check(path)


def found(report):
    return [(d.location.line, d.rule, d.severity) for d in report.diagnostics]


def corrected(diagnostic):
    """The command that a help line ends with."""
    return re.findall(r"`([^`]*)`", diagnostic.help)[-1]


def parse(words, cwd="/project"):
    return parse_command(
        Invocation(tuple(Word(w, Location("", 1, 1, 1, 1)) for w in words), str(cwd))
    )
