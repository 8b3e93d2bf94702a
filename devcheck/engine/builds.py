"""Checking build files and IR."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence, Set
from typing import TYPE_CHECKING

from devcheck.model.builds import Build
from devcheck.model.findings import FileResult, Report
from devcheck.project.database import Databases
from devcheck.rules import all_rules

if TYPE_CHECKING:
    from devcheck.engine.pool import Pool

_NAMES = re.compile(r".*\.(sh|bash|mk|cmake|ll|bc)|Makefile|CMakeLists\.txt|compile_commands\.json")


def is_build_file(path: str) -> bool:
    return _NAMES.fullmatch(os.path.basename(path)) is not None


def check_builds(
    paths: Sequence[str],
    named: Set[str],
    databases: Databases,
    pool: Pool,
    buffers: Mapping[str, bytes],
) -> Report:
    builds = [Build(tuple(commands.values())) for commands in databases.used.values()]
    checks = [rule.build for rule in all_rules().values() if rule.build]
    return Report(
        diagnostics=tuple(found for build in builds for check in checks for found in check(build)),
        files=tuple(FileResult(path, None, "skipped", "no reader for it yet") for path in paths),
    )
