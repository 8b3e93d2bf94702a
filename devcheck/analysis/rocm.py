"""ROCm's device libraries, and the settings on which they and a kernel must agree.

From the bitcode of rocm-device-libs 5.2 and the commands that clang 19 runs (`-###`).
"""

import os
import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from devcheck.model.builds import Build, Input, Module, Symbol
from devcheck.model.commands import CLANG_DRIVERS, Argument, Command
from devcheck.model.findings import Location

WAVE = "wave size"
ISA = "architecture"
ABI = "code object version"

_ARCH = re.compile(r"gfx(\d{1,2})(\d)([\da-f])")
_CONTROL_FILE = re.compile(
    r"oclc_(?:wavefrontsize64_(on|off)|isa_version_(\w+)|abi_version_(\d)00)\."
)


class Settings(Struct, frozen=True):
    """What some code is built for. Whatever cannot be known is left out."""

    values: dict[str, str]
    location: Location

    @property
    def is_optional_wave64(self) -> bool:
        """Whether the waves are 64 wide on an architecture that defaults to 32."""
        return self.values.get(WAVE) == "64" and _default_wave(self.values.get(ISA, "")) == "32"

    @property
    def wave_flags(self) -> list[str]:
        is_needed = self.values.get(WAVE) == "64" and ISA not in self.values
        return ["-mwavefrontsize64"] if is_needed or self.is_optional_wave64 else []

    @property
    def flags(self) -> list[str]:
        """How to ask Clang for them, when its input is IR."""
        flags = ["--target=amdgcn-amd-amdhsa", f"-mcpu={self.values.get(ISA, '$ARCH')}"]
        flags += self.wave_flags
        if ABI in self.values:
            flags.append(f"-mcode-object-version={self.values[ABI]}")
        return flags


def symbol_family(name: str) -> str | None:
    return found[1] if (found := re.match(r"__(ocml|ockl|oclc)(priv)?_", name)) else None


def library_family(path: str) -> str | None:
    """Which library a file is. The few beside the three families are all `other`."""
    folder, name = os.path.split(path)
    if found := re.fullmatch(r"(ocml|ockl|oclc(?=_))(_.+)?(\.amdgcn)?\.bc", name):
        return found[1] if found[1] == "oclc" or not found[2] else None
    return "other" if folder.endswith("amdgcn/bitcode") and name.endswith(".bc") else None


def control_of_file(path: str) -> tuple[str, str] | None:
    if not (found := _CONTROL_FILE.match(os.path.basename(path))):
        return None
    if found[1]:
        return WAVE, "64" if found[1] == "on" else "32"
    if found[2]:
        return (ISA, f"gfx{found[2]}") if _ARCH.fullmatch(f"gfx{found[2]}") else None
    return ABI, found[3]


def control_of_symbol(symbol: Symbol) -> tuple[str, str] | None:
    match symbol.name, symbol.value:
        case "__oclc_wavefrontsize64", int(value):
            return WAVE, "64" if value else "32"
        case "__oclc_ISA_version", int(value):
            return ISA, f"gfx{value // 1000}{value // 100 % 10}{value % 100:x}"
        case "__oclc_ABI_version", int(value):
            return ABI, str(value // 100)
    return None


def control_file(setting: str, value: str) -> str:
    if setting == WAVE:
        return f"oclc_wavefrontsize64_{'on' if value == '64' else 'off'}.bc"
    if setting == ISA:
        return f"oclc_isa_version_{value.removeprefix('gfx')}.bc"
    return f"oclc_abi_version_{value}00.bc"


def is_for_amd(command: Command) -> bool:
    return (
        command.language == "hip"
        or command.triple.startswith("amdgcn")
        or any(arch.startswith("gfx") for arch in command.archs)
    )


def reads_ir(command: Command) -> bool:
    return any(file.value.endswith((".bc", ".ll")) for file in command.inputs) or any(
        language.value == "ir" for language in command.named("-x")
    )


def finalises(command: Command) -> bool:
    """Whether the command turns whatever IR it is given into machine code."""
    if command.tool in CLANG_DRIVERS:
        return not command.named("-emit-llvm", "-fsyntax-only", "-E", "-flto")
    return command.tool in ("llc", "linker")


def setting_arguments(command: Command, setting: str, arch: str | None = None) -> list[Argument]:
    """The arguments that choose a setting; the last one wins."""
    if setting == ISA:
        return command.named("-mcpu", "-march", "--offload-arch", "--amdgpu-target")
    if setting == ABI:
        return command.named("-mcode-object-version", "-amdhsa-code-object-version", side=arch)
    flags = command.named("-mwavefrontsize64", "-mno-wavefrontsize64", "-mattr", side=arch)
    return [flag for flag in flags if "wavefrontsize" in flag.spelling]


def settings_of_command(command: Command) -> Iterator[Settings]:
    """One for each architecture that the command builds."""
    for arch in [name.partition(":")[0] for name in command.archs] or ["device"]:
        if arch.startswith("sm_"):
            continue
        values = {ISA: arch} if _ARCH.fullmatch(arch) else {}
        default = _default_wave(arch)
        if default == "64":
            values[WAVE] = default
        elif flag := _deciding(command, WAVE, arch):
            is_64 = re.search(r"(^-m|\+)wavefrontsize64", flag.spelling)
            values[WAVE] = "64" if is_64 else "32"
        elif default and command.is_complete and command.tool in CLANG_DRIVERS:
            values[WAVE] = default  # The other tools leave it to each function's attributes.
        if (flag := _deciding(command, ABI, arch)) and flag.value.isdigit():
            values[ABI] = flag.value  # The default depends on Clang's version.
        yield Settings(values, command.location())


def settings_of_kernel(module: Module, kernel: Symbol) -> Settings:
    values = {}
    if kernel.cpu and (default := _default_wave(kernel.cpu)):
        values = {ISA: kernel.cpu, WAVE: "64" if "+wavefrontsize64" in kernel.features else default}
    if module.code_object_version:
        values[ABI] = str(module.code_object_version)
    return Settings(values, kernel.location)


def settings_of_files(build: Build, files: Iterable[Input]) -> Iterator[Settings]:
    """What the user's IR among some files was made for: by its command, or else by its kernels."""

    def is_passed_on(file: Input) -> bool:
        maker = build.maker(file)
        return maker is not None and (
            maker.command.tool not in CLANG_DRIVERS or reads_ir(maker.command)
        )

    for file in build.upstream(files, is_passed_on):
        if library_family(file.path) or is_passed_on(file):
            continue
        if maker := build.maker(file):
            yield from settings_of_command(maker.command)
        elif module := build.at_hand.get(file.path):
            yield from (settings_of_kernel(module, kernel) for kernel in module.kernels)


def _default_wave(arch: str) -> str | None:
    found = _ARCH.fullmatch(arch)
    return ("64" if int(found[1]) < 10 else "32") if found else None


def _deciding(command: Command, setting: str, arch: str) -> Argument | None:
    flags = setting_arguments(command, setting, arch)
    return flags[-1] if flags and command.is_final(flags[-1]) else None
