"""A kernel and ROCm's device libraries disagree on wave size, architecture or code object version.

The libraries learn their target from control values, `__oclc_*`, which come from the `oclc_*.bc`
files. Clang picks those files by the flags of the command that links them, and not by the IR that
it is given. With the wrong ones, the libraries count the wrong number of lanes, use another
architecture's instructions, or read the kernel's hidden arguments from the wrong place.

Bad:

```sh
hipcc --offload-arch=gfx1030 -mwavefrontsize64 --offload-device-only -nogpulib \\
  -emit-llvm -c kernel.hip -o kernel.bc
clang --target=amdgcn-amd-amdhsa -mcpu=gfx1030 kernel.bc -o kernel.co
```

Good:

```sh
hipcc --offload-arch=gfx1030 -mwavefrontsize64 --offload-device-only -nogpulib \\
  -emit-llvm -c kernel.hip -o kernel.bc
clang --target=amdgcn-amd-amdhsa -mcpu=gfx1030 -mwavefrontsize64 kernel.bc -o kernel.co
```
"""

import os
from collections.abc import Iterable, Iterator

from devcheck.analysis import rocm
from devcheck.model.builds import Build, Module, Step
from devcheck.model.commands import CLANG_DRIVERS, Command
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule

_EFFECTS = {
    rocm.WAVE: "cross-lane operations count the wrong lanes",
    rocm.ISA: "the code mixes two instruction sets",
    rocm.ABI: "hidden kernel arguments are read from the wrong place",
}


def check(build: Build) -> Iterator[Diagnostic]:
    if build.module:
        yield from _control_values(build.module)
    for step in build.steps:
        yield from _control_files(build, step)
        if rocm.finalises(step.command) and rocm.reads_ir(step.command):
            yield from _finaliser(build, step)


def _against(setting: str, value: str, kernels: Iterable[rocm.Settings]) -> rocm.Settings | None:
    return next((k for k in kernels if k.values.get(setting, value) != value), None)


def _message(what: str, setting: str, value: str, kernel: rocm.Settings) -> str:
    return (
        f"{what} is for {setting} {value} but the kernel is built for {kernel.values[setting]}, "
        f"so {_EFFECTS[setting]}"
    )


def _control_values(module: Module) -> Iterator[Diagnostic]:
    kernels = [rocm.settings_of_kernel(module, kernel) for kernel in module.kernels]
    for symbol in module.symbols.values():
        if (control := rocm.control_of_symbol(symbol)) and (kernel := _against(*control, kernels)):
            setting = control[0]
            right = rocm.control_file(setting, kernel.values[setting])
            yield RULE.finding(
                symbol.location,
                _message(f"`{symbol.name}`", *control, kernel),
                help=f"link `{right}` in place of `{rocm.control_file(*control)}`",
                subject=symbol.name,
                notes=[Note("the kernel is here", kernel.location)],
            )


def _control_files(build: Build, step: Step) -> Iterator[Diagnostic]:
    command = step.command
    for file in step.inputs:
        if not (control := rocm.control_of_file(file.path)):
            continue
        side = file.argument.side
        kernels = [
            *rocm.settings_of_files(build, step.inputs),
            *(
                settings
                for settings in rocm.settings_of_command(command)
                if not side or file.argument.reaches(settings.values.get(rocm.ISA, side))
            ),
        ]
        if kernel := _against(*control, kernels):
            setting, name = control[0], os.path.basename(file.path)
            right = rocm.control_file(setting, kernel.values[setting])
            is_here = kernel.location == command.location()
            made = [] if is_here else [Note("the kernel is built here", kernel.location)]
            yield RULE.finding(
                command.location(file.argument),
                _message(f"`{name}`", *control, kernel),
                help=f"link `{right}`: `{command.respelled(file.argument, name, right)}`",
                subject=name,
                notes=[*command.origin(file.argument), *made],
            )


def _finaliser(build: Build, step: Step) -> Iterator[Diagnostic]:
    command = step.command
    finals = list(rocm.settings_of_command(command))
    for kernel in rocm.settings_of_files(build, step.inputs):
        # Of several architectures, IR goes to the one that it was made for.
        arch = kernel.values.get(rocm.ISA)
        for final in [f for f in finals if f.values.get(rocm.ISA) == arch] or finals:
            if wrong := [s for s, value in final.values.items() if _against(s, value, [kernel])]:
                setting = wrong[0]
                flags = rocm.setting_arguments(command, setting)
                flags = flags or rocm.setting_arguments(command, rocm.ISA)
                yield RULE.finding(
                    command.location(flags[-1] if flags else None),
                    _message("this command", setting, final.values[setting], kernel),
                    help=f"repeat the kernel's flags: `{_corrected(command, final, kernel)}`",
                    subject=setting,
                    notes=[Note("the kernel is built here", kernel.location)],
                )
                return


def _corrected(command: Command, final: rocm.Settings, kernel: rocm.Settings) -> str:
    is_clang = command.tool in CLANG_DRIVERS
    drop, add = [], []
    for setting, value in kernel.values.items():
        flags = rocm.setting_arguments(command, setting)
        if final.values.get(setting) == value and setting != rocm.WAVE:
            continue
        if setting == rocm.WAVE:
            drop += flags
            listed = (item for flag in flags if flag.value for item in flag.value.split(","))
            add += [f"-mattr={item}" for item in listed if "wavefrontsize" not in item]
            add += kernel.wave_flags if is_clang else []
        elif flags:
            drop += [flag for flag in flags if flag.value != "amdgcn"]
            prefix = "-plugin-opt=" if command.tool == "linker" else ""
            add.append(f"{prefix}{flags[-1].name}={value}")
    return command.edited(drop, add)


RULE = Rule("device-libs-mismatch", "error", __doc__, build=check)
