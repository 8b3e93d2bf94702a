"""Device code uses ROCm's device libraries, and nothing links them.

`-nogpulib` leaves `__ocml_*`, `__ockl_*` and `__oclc_*` symbols undefined, so that a later command
can supply them. If none does, the link fails or the code object cannot be loaded. It is an error
when the IR uses such a symbol and a visible final link supplies no libraries, and a warning when
the commands say so but the IR is not there to read. IR seen alone gets an `info`.

Bad:

```sh
hipcc --offload-arch=gfx90a --offload-device-only -nogpulib -emit-llvm -c kernel.hip -o kernel.bc
clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib kernel.bc -o kernel.co
```

Good:

```sh
hipcc --offload-arch=gfx90a --offload-device-only -nogpulib -emit-llvm -c kernel.hip -o kernel.bc
clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a kernel.bc -o kernel.co
```
"""

import os
from collections.abc import Iterator

from devcheck.analysis import rocm
from devcheck.model.builds import Build, Input, Module, Step, Symbol
from devcheck.model.commands import CLANG_DRIVERS, Command, shell_text
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def check(build: Build) -> Iterator[Diagnostic]:
    if build.module:
        yield from _in_module(build.module)
    continued = {f.maker for s in build.steps if rocm.finalises(s.command) for f in s.inputs}
    for place, step in enumerate(build.steps):
        if place not in continued and rocm.finalises(step.command):
            yield from _in_last_step(build, step)


def _undefined(module: Module) -> tuple[list[Symbol], dict[str, str | None]]:
    """The library symbols that the user's code needs and lacks, and the way to each."""
    # The libraries leave one another's symbols undefined, and have no `target-cpu`.
    roots = [s for s in module.symbols.values() if s.is_kernel or (s.is_exported and s.cpu)]
    users = module.reached(*(root for root in roots if not rocm.symbol_family(root.name)))
    symbols = [module.symbols[name] for name in users if rocm.symbol_family(name)]
    return [symbol for symbol in symbols if not symbol.is_defined], users


def _clang_command(module: Module) -> str:
    anywhere = rocm.Settings({}, next(iter(module.symbols.values())).location)
    settings = next((rocm.settings_of_kernel(module, k) for k in module.kernels), anywhere)
    name = os.path.basename(module.path)
    return shell_text(["clang", *settings.flags, name, "-o", os.path.splitext(name)[0] + ".co"])


def _in_module(module: Module) -> Iterator[Diagnostic]:
    symbols, users = _undefined(module)
    for symbol in symbols:
        yield RULE.finding(
            symbol.location,
            f"`{symbol.name}` is undefined, so a later command must link the device libraries",
            help=f"finalise it without `-nogpulib`: `{_clang_command(module)}`",
            subject=symbol.name,
            severity="info",
            notes=module.chain(users, symbol.name),
        )


def _may_link_libraries(command: Command) -> bool:
    by_default = command.tool in (*CLANG_DRIVERS, "gcc", "nvcc") and not command.last("-nogpulib")
    return by_default or not command.is_complete or bool(command.last("--hip-device-lib"))


def _makes_bare_ir(command: Command) -> bool:
    is_ir = command.named("-emit-llvm", "-fgpu-rdc", "-flto") and not rocm.reads_ir(command)
    return bool(is_ir) and rocm.is_for_amd(command)


def _in_last_step(build: Build, step: Step) -> Iterator[Diagnostic]:
    command = step.command
    if _may_link_libraries(command):
        return

    def is_bare(file: Input) -> bool:
        maker = build.maker(file)
        return maker is None or not _may_link_libraries(maker.command)

    families = {rocm.library_family(file.path) for file in build.upstream(step.inputs)} - {None}
    files = build.upstream(step.inputs, lambda f: is_bare(f) and f.path not in build.at_hand)
    files = [file for file in files if is_bare(file) and not rocm.library_family(file.path)]
    unread = [file for file in files if file.path not in build.at_hand]
    # Code from elsewhere may hold the libraries under any name.
    foreign = (".bc", ".ll", ".o", ".a")
    if "other" in families or any(f.maker is None and f.path.endswith(foreign) for f in unread):
        return
    modules = [build.at_hand[file.path] for file in files if file not in unread]
    makers = [m.command for f in files if (m := build.maker(f)) and _makes_bare_ir(m.command)]
    defined = {name for m in modules for name, symbol in m.symbols.items() if symbol.is_defined}
    missing = [
        (module, symbol)
        for module in modules
        for symbol in _undefined(module)[0]
        if symbol.name not in defined and rocm.symbol_family(symbol.name) not in families
    ]
    location = command.location(command.last("-nogpulib"))
    if missing and _is_final_link(command):
        module, first = missing[0]
        yield RULE.finding(
            location,
            f"`{first.name}` is undefined and this link supplies no library that has it, "
            "so the kernel cannot be linked or loaded",
            help=_help(command, makers) or f"let Clang link it: `{_clang_command(module)}`",
            subject=first.name,
            notes=[Note(f"`{s.name}` is undefined here", s.location) for _, s in missing],
        )
    elif not families and (
        bare := [m.command for f in unread if (m := build.maker(f)) and m.command in makers]
    ):
        yield RULE.finding(
            location,
            "IR made with `-nogpulib` is finalised with no device libraries, "
            "so any math or runtime function that it calls is undefined",
            help=_help(command, bare),
            subject="-nogpulib",
            severity="warning",
            notes=[Note("the IR is made here", c.location(c.last("-nogpulib"))) for c in bare],
        )


def _is_final_link(command: Command) -> bool:
    return command.tool != "llc" and not command.named("-c", "-S", "-r")


def _help(final: Command, makers: list[Command]) -> str:
    """Clang adds the libraries to source and to IR, but not to machine code."""
    takes_them = final.tool in CLANG_DRIVERS and rocm.reads_ir(final)
    commands = [final] if takes_them else makers
    corrected = " && ".join(command.edited(command.named("-nogpulib")) for command in commands)
    return f"drop `-nogpulib`, so that Clang links the libraries: `{corrected}`" if commands else ""


RULE = Rule("device-libs-unresolved", "error", __doc__, build=check)
