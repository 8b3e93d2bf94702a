"""A flag that changes how types are laid out reaches the host or the device, but not both.

An offload compile runs the compiler once for each side. `-fshort-enums`, `-fshort-wchar`,
`-funsigned-char` and `-fpack-struct` behind `-Xarch_host`, `-Xarch_device`, `-Xarch_ARCH` or nvcc's
`-Xcompiler` change one run only, so the two sides read the same bytes as different data.
`-mlong-double-64` never reaches the device under OpenMP or nvcc, nor `-malign-double` under OpenMP.
OpenMP's device `char` is signed even on Arm and POWER hosts, where the host's is not; that is a
warning.

Bad:

```sh
hipcc --offload-arch=gfx90a -Xarch_host -fshort-enums -c kernel.hip
```

Good:

```sh
hipcc --offload-arch=gfx90a -fshort-enums -c kernel.hip
```
"""

from collections.abc import Iterator
from typing import NamedTuple

from devcheck.model.builds import Build
from devcheck.model.commands import CLANG_DRIVERS, DEVICE, HOST, Argument, Command, is_opaque
from devcheck.model.findings import Diagnostic
from devcheck.model.targets import DEFAULT_HOST, HOSTS
from devcheck.rules.rule import Rule


class _Switch(NamedTuple):
    on: tuple[str, ...]
    off: tuple[str, ...]
    effect: str


_CHAR = _Switch(
    ("-funsigned-char", "-fno-signed-char"),
    ("-fsigned-char", "-fno-unsigned-char"),
    "a `char` above 127 is negative on one side and positive on the other",
)
_WCHAR = _Switch(("-fshort-wchar",), ("-fno-short-wchar",), "`wchar_t` has two sizes")
_SWITCHES = (
    _Switch(("-fshort-enums",), ("-fno-short-enums",), "enums have two sizes"),
    _Switch(("-fpack-struct",), ("-fno-pack-struct",), "structs have two layouts"),
    _CHAR,
    _WCHAR,
)


def check(build: Build) -> Iterator[Diagnostic]:
    for step in build.steps:
        command = step.command
        if _compiles_for_both_sides(command):
            for switch in _SWITCHES:
                yield from _one_sided(command, switch)
            yield from _never_on_device(command)
            yield from _default_char(command)


def _compiles_for_both_sides(command: Command) -> bool:
    names = [file.value for file in command.inputs]
    only_links = names and all(name.endswith((".o", ".obj", ".a", ".so")) for name in names)
    # GCC parses once for both sides.
    if only_links or command.tool == "gcc":
        return False
    # With a source that is unknown, the architecture says that this is an offload compile.
    is_implied = command.tool in CLANG_DRIVERS and command.named("--offload-arch")
    return bool(command.language or (is_implied and any(map(is_opaque, names))))


def _state(command: Command, switch: _Switch, side: str) -> tuple[str, Argument | None]:
    """What is in effect on a side (empty for off), and the flag that makes it so."""
    flags = command.named(*switch.on, *switch.off, side=side)
    # `-fpack-struct=N` beats the forms with no number, wherever they stand.
    if flag := next(reversed([f for f in flags if f.value] or flags), None):
        return (flag.value or "1") if flag.name in switch.on else "", flag
    host = HOSTS[command.host or DEFAULT_HOST]
    if switch is _CHAR:
        is_on = not host.signed_char and (side == HOST or command.language != "openmp")
    else:
        is_on = switch is _WCHAR and host.name.endswith("windows")
    return "1" if is_on else "", None


def _device_sides(command: Command) -> list[str]:
    built = [arch.partition(":")[0] for arch in command.archs if "$" not in arch]
    named = [a.side for a in command.arguments if a.side and a.side.startswith(("gfx", "sm_"))]
    return built or named or [DEVICE]


def _one_sided(command: Command, switch: _Switch) -> Iterator[Diagnostic]:
    host_state, host_flag = _state(command, switch, HOST)
    for side in _device_sides(command):
        device_state, device_flag = _state(command, switch, side)
        deciding = [flag for flag in (host_flag, device_flag) if flag]
        flag = next((flag for flag in reversed(deciding) if flag.side), None)
        if host_state == device_state or flag is None or not command.is_final(flag):
            continue
        device = "the device" if side == DEVICE else side
        has, lacks = ("the host", device) if flag.side == HOST else (device, "the host")
        flags = command.named(*switch.on, *switch.off)
        if command.tool == "nvcc":
            help = f"nvcc cannot give it to the device, so remove it: `{command.edited(flags)}`"
        else:
            help = f"give it to both sides: `{command.edited(flags, [flag.spelling])}`"
        message = f"`{flag.spelling}` reaches {has} but not {lacks}, so {switch.effect}"
        yield _finding(command, flag, message, help)
        return


def _never_on_device(command: Command) -> Iterator[Diagnostic]:
    if command.language != "openmp" and command.tool != "nvcc":
        return
    families = {"-mlong-double-64": ["-mlong-double-80", "-mlong-double-128"]}
    if command.language == "openmp":
        families["-malign-double"] = ["-mno-align-double"]
    compiler = "nvcc" if command.tool == "nvcc" else "OpenMP"
    for name, others in families.items():
        flag = command.last(name, *others, side=HOST)
        if flag and flag.name == name and command.is_final(flag):
            message = (
                f"`{name}` never reaches the device under {compiler}, "
                "so the sides lay out `long double` differently"
            )
            help = f"remove it: `{command.edited(command.named(name))}`"
            yield _finding(command, flag, message, help)


def _default_char(command: Command) -> Iterator[Diagnostic]:
    if (
        command.language == "openmp"
        and command.is_complete
        and not HOSTS[command.host or DEFAULT_HOST].signed_char
        and not command.named(*_CHAR.on, *_CHAR.off)
    ):
        yield RULE.finding(
            command.location(command.last("--target")),
            f"`char` is unsigned on {command.host} but signed on OpenMP's device, "
            f"so {_CHAR.effect}",
            help=f"choose one for both sides: `{command.edited(add=['-funsigned-char'])}`",
            subject="char",
            severity="warning",
        )


def _finding(command: Command, flag: Argument, message: str, help: str) -> Diagnostic:
    return RULE.finding(
        command.location(flag), message, help=help, subject=flag.name, notes=command.origin(flag)
    )


RULE = Rule("abi-flag", "error", __doc__, build=check)
