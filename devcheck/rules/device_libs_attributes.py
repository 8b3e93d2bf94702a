"""ROCm's device libraries are spliced in without the kernel's target attributes.

The libraries are shipped with no `target-cpu` and no wave size. `-mlink-builtin-bitcode` gives
their functions those of the code they join; `llvm-link` and `-mlink-bitcode-file` do not. The
library code is then compiled for whatever the last command defaults to. For a wave64 kernel on
gfx10 or later that is wave32 code, which computes wrong results in half of the lanes: an error.
Elsewhere it is a warning.

Bad:

```sh
llvm-link kernel.bc $LIB/ocml.bc -o linked.bc
```

Good:

```sh
clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -emit-llvm -c kernel.bc -o linked.bc \\
  -Xclang -mlink-builtin-bitcode -Xclang $LIB/ocml.bc
```
"""

import os
import re
from collections.abc import Iterator

from devcheck.analysis import rocm
from devcheck.model.builds import Build, Input, Module, Step
from devcheck.model.commands import Command, shell_text
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def check(build: Build) -> Iterator[Diagnostic]:
    if build.module:
        yield from _in_module(build.module)
    for step in build.steps:
        yield from _in_command(build, step)


def _consequence(wave64: rocm.Settings | None) -> str:
    if wave64:
        return f"a wave64 kernel on {wave64.values[rocm.ISA]} runs wave32 library code"
    return "the library code is not compiled for the kernel's target"


def _in_command(build: Build, step: Step) -> Iterator[Diagnostic]:
    command = step.command
    is_link = command.tool == "llvm-link"
    spliced = [f for f in step.inputs if is_link or f.argument.name == "-mlink-bitcode-file"]
    libraries = [file for file in spliced if _families(build, file)]
    code = [file for file in libraries if _families(build, file) != {"oclc"}]
    own = [file for file in step.inputs if file not in libraries]
    if not code or (is_link and not own):  # Libraries may be joined to one another.
        return
    settings = list(
        rocm.settings_of_files(build, own) if is_link else rocm.settings_of_command(command)
    )
    wave64 = next((s for s in settings if s.is_optional_wave64), None)
    if is_link:
        target = wave64 or next(iter(settings), rocm.Settings({}, command.location()))
        # Only what is needed so far is linked, so the control values come last.
        corrected = _with_clang(
            command, own, sorted(libraries, key=lambda f: f not in code), target
        )
    else:
        corrected = shell_text(
            word.text.replace("-mlink-bitcode-file", "-mlink-builtin-bitcode")
            for word in command.words
        )
    first = code[0].argument
    name = os.path.basename(first.value)
    how = "llvm-link" if is_link else first.name
    made = (
        [Note("the kernel is built as wave64 here", wave64.location)] if wave64 and is_link else []
    )
    yield RULE.finding(
        command.location(first),
        f"`{how}` adds `{name}` with no target attributes, so {_consequence(wave64)}",
        help=f"link with `-mlink-builtin-bitcode`: `{corrected}`",
        subject=name,
        severity="error" if wave64 else None,
        notes=[*command.origin(first), *made],
    )


def _families(build: Build, file: Input) -> set[str]:
    """The libraries that a file is, or is wholly made of."""

    def is_bundle(part: Input) -> bool:
        maker = build.maker(part)
        is_joined = maker is not None and maker.command.tool in ("llvm-link", "opt")
        return is_joined and not rocm.library_family(part.path)

    parts = [part for part in build.upstream([file], is_bundle) if not is_bundle(part)]
    families = {rocm.library_family(part.path) or "" for part in parts}
    return set() if "" in families else families


def _with_clang(
    command: Command, own: list[Input], libraries: list[Input], target: rocm.Settings
) -> str:
    """Commands that make the same file as an `llvm-link`, rightly."""
    program = command.words[0].text
    output = command.last("-o")
    result = output.value if output else "-"
    sources = [file.argument.value for file in own]
    steps = []
    if len(sources) > 1:
        steps.append([program, *sources, "-o", f"{result}.own.bc"])
        sources = [f"{result}.own.bc"]
    clang, is_beside = re.subn(r"llvm-link(?=[-\d.]*$)", "clang", program)
    words = [clang if is_beside else "clang", *target.flags, "-nogpulib"]
    for library in libraries:
        words += ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", library.argument.value]
    form = "-S" if command.last("-S") else "-c"
    steps.append([*words, "-emit-llvm", form, "-x", "ir", *sources, "-o", result])
    return " && ".join(map(shell_text, steps))


def _in_module(module: Module) -> Iterator[Diagnostic]:
    kernels = [(k, rocm.settings_of_kernel(module, k)) for k in module.kernels if k.cpu]
    reported: set[str] = set()
    for kernel, settings in sorted(kernels, key=lambda pair: not pair[1].is_optional_wave64):
        users = module.reached(kernel)
        bare = {
            name
            for name in users
            if rocm.symbol_family(name) in ("ocml", "ockl")
            and module.symbols[name].is_function
            and module.symbols[name].is_defined
            and not module.symbols[name].cpu
        }
        wave64 = settings if settings.is_optional_wave64 else None
        # The library's own callees have the same fault and the same cure.
        for name in sorted(n for n in bare - reported if users[n] not in bare):
            reported.add(name)
            corrected = shell_text(["clang", *settings.flags, "-x", "ir", "kernel.bc"])
            yield RULE.finding(
                module.symbols[name].location,
                f"`{name}` lacks the `target-cpu` of kernel `{kernel.name}`, "
                f"so {_consequence(wave64)}",
                help="leave the libraries out of `llvm-link`; Clang adds them with "
                f"`-mlink-builtin-bitcode`: `{corrected}`",
                subject=name,
                severity="error" if wave64 else None,
                notes=module.chain(users, name),
            )


RULE = Rule("device-libs-attributes", "warning", __doc__, build=check)
