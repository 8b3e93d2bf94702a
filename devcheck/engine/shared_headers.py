"""Withholds the narrowing fixes in headers that a host's compiler reads too.

With CUDA's or HIP's runtime header, that compiler takes a `__device__` function for its own.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec.structs import replace

from devcheck.model.findings import Diagnostic
from devcheck.project.plan import Plan
from devcheck.rules import rule_named
from devcheck.text.file_types import suffix_of


def with_safe_fixes(found: Iterable[Diagnostic], plan: Plan) -> Iterator[Diagnostic]:
    @cache
    def is_shared(path: str) -> bool:
        is_for_gpu = suffix_of(path) in (".cu", ".hip")
        return not is_for_gpu and any(_is_for_host(plan, one) for one in plan.readers(path))

    for one in found:
        if one.fix and rule_named(one.rule).follows_calls and is_shared(one.location.path):
            yield replace(one, fix=None, suggestion=one.fix)
        else:
            yield one


def _is_for_host(plan: Plan, source: str) -> bool:
    if compiles := plan.compiles_of(source):
        return any(one.flags.language not in ("cuda", "hip") for one in compiles)
    shown = plan.scan(source).constructs
    return suffix_of(source) not in (".cu", ".hip") and not (shown["kernel"] or shown["launch"])
