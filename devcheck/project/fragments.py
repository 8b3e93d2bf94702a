"""Finds the header that a fragment counts on, where no file in the tree includes the fragment."""

import os
from collections.abc import Sequence

from msgspec.structs import replace

from devcheck.model.units import Unit
from devcheck.project.plan import Plan
from devcheck.text.file_types import is_code, is_source


def in_context(plan: Plan, unit: Unit, undeclared: Sequence[str]) -> Unit | None:
    """With the one header, beside it or a folder up, that defines the first name it lacks."""
    if not undeclared or plan.compiles_of(unit.path) or "main" in plan.scan(unit.path).identifiers:
        return None
    name, folder = undeclared[0], os.path.dirname(unit.path)
    for near in (folder, os.path.dirname(folder)):
        listed = plan.tree.listing(near)
        headers = (p for p in listed if is_code(p) and not is_source(p) and p != unit.path)
        scans = ((path, plan.scan(path)) for path in headers if path not in unit.files)
        found = [path for path, scan in scans if name in dict(scan.macros) or scan.defines(name)]
        if len(found) == 1 and unit.path not in (closure := plan.closure(found[0])).depths:
            return replace(
                unit,
                context=(found[0],),
                files=tuple(sorted({*unit.files, *closure.depths})),
                inferred=closure.inferred | unit.inferred,
                outside_includes=tuple(sorted({*unit.outside_includes, *closure.outside})),
            )
        if found or near == plan.root_of(unit.path):
            break
    return None
