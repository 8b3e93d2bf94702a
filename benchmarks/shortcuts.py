"""Checks trees with devcheck's shortcuts and without them, and compares the findings.

It exits 1 if they differ. The shortcuts are patched out, which only forked workers inherit, so this
needs Linux.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest.mock import patch

import devcheck
from devcheck.model.findings import Report

_NEVER = sys.maxsize
_TIMEOUT = 1200
SHORTCUTS: dict[str, dict[str, object]] = {
    "idle-device-code": {
        "devcheck.facts.inert._spells_nothing": lambda *_: False,
        "devcheck.facts.device.graph.spells_wide_type": lambda *_: True,
    },
    "host-instantiations": {"devcheck.facts.instantiations._MOST_COPIES": _NEVER},
    "one-parse": {"devcheck.facts.one_parse.may_apply": lambda *_: False},
    "shared-includes": {"devcheck.parse.shared_includes._FEWEST_UNITS_A_WORKER": _NEVER},
    "shared-parses": {"devcheck.engine.shared_parses._FEWEST": _NEVER},
}
"""What turns each one off."""


def check_without(names: Iterable[str]) -> Report:
    with ExitStack() as patches:
        for name in names:
            for target, value in SHORTCUTS[name].items():
                patches.enter_context(patch(target, value))
        return devcheck.check(no_cache=True, timeout=_TIMEOUT)


def differences(quick: Report, slow: Report) -> list[str]:
    """A file that failed hides its findings, so it counts as one."""
    return [
        f"only {side}: {one.location.path}:{one.location.line}: {one.message} [{one.rule}]"
        for side, report, other in (("with", quick, slow), ("without", slow, quick))
        for one in report.diagnostics
        if one not in other.diagnostics
    ] + [f"{f.path}: {f.reason}" for f in (*quick.files, *slow.files) if f.status == "failed"]


def _coverage(report: Report) -> str:
    understood = sum(file.kernels_understood for file in report.files)
    partial = sum(file.status == "partial" for file in report.files)
    return f"{understood} of {sum(f.kernels for f in report.files)} kernels, {partial} partial"


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.shortcuts", description=__doc__)
    parser.add_argument("trees", nargs="+", type=Path, metavar="TREE")
    parser.add_argument("--only", choices=SHORTCUTS, help="turn off this one alone")
    args = parser.parse_args()
    if sys.platform != "linux":
        parser.error("this needs Linux")
    differs = False
    for tree in args.trees:
        with chdir(tree):
            quick, slow = devcheck.check(), check_without([args.only] if args.only else SHORTCUTS)
        lines = differences(quick, slow)
        differs |= bool(lines)
        print(
            f"{tree.name}: {len(quick.diagnostics)} findings, {len(lines)} differences; "
            f"with: {_coverage(quick)}; without: {_coverage(slow)}",
            *lines,
            sep="\n  ",
            flush=True,
        )
    return differs


if __name__ == "__main__":
    sys.exit(main())
