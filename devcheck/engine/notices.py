"""What a run left out or put in another's place, which no file's status shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from devcheck.model.errors import counted
from devcheck.model.targets import LANGUAGE_NAMES, find_devices
from devcheck.model.units import Unit
from devcheck.project.plan import Plan

_MOST_NAMED = 5


def notices(plan: Plan, units: Iterable[Unit], unchecked: Mapping[str, str]) -> tuple[str, ...]:
    """`unchecked` has the language of each file with GPU code that devcheck cannot read."""
    found = list(dict.fromkeys(_architectures(plan, units)))
    if counts := Counter(unchecked.values()):
        named = (f"{name} in {counted(count, 'file')}" for name, count in counts.most_common())
        found.append(f"not checked: {', '.join(named)}")
    if left := sorted({copy for path, copy in plan.vendored.items() if path not in plan.listed}):
        more = f" and {len(left) - _MOST_NAMED} more" * (len(left) > _MOST_NAMED)
        found.append(
            f"left out, where the project does not include it: vendored code in "
            f"{', '.join(left[:_MOST_NAMED])}{more} (name a folder to check it)"
        )
    return tuple(found)


def _architectures(plan: Plan, units: Iterable[Unit]) -> Iterator[str]:
    for unit in (unit for unit in units if not unit.is_plain and unit.language != "opencl"):
        asked = plan.architectures(unit)
        used = dict.fromkeys(target.device.name for target in unit.targets)
        language = LANGUAGE_NAMES[unit.language]
        unknown = [name for name in asked if not find_devices(name)]
        is_met = any(device.name in used for name in asked for device in find_devices(name))
        if unit.is_hipified:
            yield (
                f"CUDA was checked for {', '.join(used)} as it would be after hipify, "
                "taking ROCm to have each function and library that it calls"
            )
        elif unknown or (asked and not is_met):
            yield f"{language} was checked for {', '.join(used)}, not {', '.join(unknown or asked)}"
