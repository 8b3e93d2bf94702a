"""Says where each flag of a checked file came from, for `--verbose`."""

import re
from collections.abc import Iterable, Iterator

from devcheck.builds.commands.flags import PATH_OPTIONS
from devcheck.model.findings import Location
from devcheck.model.units import Unit
from devcheck.project.flags import words_of
from devcheck.project.plan import Plan

_PATH = re.compile(f"^({'|'.join(PATH_OPTIONS)})")
_GIVEN = "the command line or configuration"


def flag_origins(plan: Plan, units: Iterable[Unit]) -> Iterator[str]:
    for path, reason in sorted(plan.flags.build_files.problems.items()):
        yield (f"{path}: not used for flags: {reason}")
    for unit in {(unit.path, unit.variant): unit for unit in units}.values():
        variants = plan.variants.of(unit.path)
        number, variant = next((n, v) for n, v in enumerate(variants, 1) if v.name == unit.variant)
        compiles = [way.compile for way in variant.ways if way.compile]
        if not compiles:
            continue
        origins = {flag: at for one in reversed(compiles) for flag, at in one.origins.items()}
        own = plan.flags.own(unit.path)
        given = {*words_of(own), *(f"--offload-arch={arch}" for arch in own.arch)}
        archs = {target.device.name for target in unit.targets if not unit.is_plain}
        flags = words_of(unit.flags)
        flags += (f"--offload-arch={arch}" for arch in unit.flags.arch if arch in archs)
        by_place: dict[str, list[str]] = {}
        for flag in flags:
            place = _GIVEN if flag in given else _place(origins.get(flag, compiles[0].location))
            by_place.setdefault(place, []).append(_PATH.sub(r"\1 ", flag))
        name = unit.path + (f" (build {number} of {len(variants)})" if variants[1:] else "")
        for place, words in by_place.items():
            yield (f"{name}: {' '.join(words)} from {place}")
        for found in dict.fromkeys(way.found for way in variant.ways if way.found):
            for option, value in found.options.items():
                yield f"{name}: {found.path} is read with -D{option}={value}"
        for template in sorted(variant.closure.generated):
            yield (f"{name}: includes {template} as configure_file would write it")
        is_whole = any(one.is_complete and not one.undecided for one in compiles)
        if not (is_whole or variant.ways[0].is_listed):
            yield (f"{name}: {_place(compiles[0].location)} may give it further flags")


def _place(location: Location) -> str:
    return f"{location.path}:{location.line}"
