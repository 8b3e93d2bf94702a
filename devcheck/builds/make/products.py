"""What a list of commands compiles, and which programs it links from that."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from devcheck.builds.commands import parse_command
from devcheck.builds.compiles import planned_compile
from devcheck.builds.default_build import DefaultBuild
from devcheck.builds.reading import Reading
from devcheck.model.builds import BuiltProgram, Compile
from devcheck.model.commands import Command, Invocation, file_key, is_known, is_opaque
from devcheck.model.findings import Location
from devcheck.text.file_types import is_source, suffix_of

_OTHER_COMPILER = re.compile(r".*(cc|CC|cxx|\+\+|icpc|acpp)")
_ONLY_PREPROCESSES = ("-E", "-M", "-MM", "--preprocess", "--generate-dependencies")
_ONLY_COMPILES = ("-c", "-S", "-dc", "-dw", "--compile", "--device-c", "-ptx", "-cubin", "-fatbin")


@dataclass(eq=False)
class _Product:
    location: Location
    compiles: list[Compile]
    inputs: list[str] = field(default_factory=list)
    libraries: list[str] = field(default_factory=list)
    """Where each `-l` may be found."""
    is_linked: bool = False
    parts: list["_Product"] = field(default_factory=list)
    """What its inputs and libraries were when it was made."""
    is_complete: bool = True


def products_of(invocations: list[Invocation], reading: Reading, is_open: bool) -> DefaultBuild:
    latest: dict[str, _Product] = {}
    linked: dict[_Product, str] = {}
    compiles: list[tuple[Compile, dict[int, int]]] = []
    for invocation in invocations:
        command = _command(invocation)
        found = list(_compiles(invocation, command, reading, is_open)) if command else []
        compiles += ((one, dict(invocation.branch)) for one in found)
        for path, made in (_outputs(command, found) if command else _archives(invocation)).items():
            made.parts = [latest[n] for n in (*made.inputs, *made.libraries) if n in latest]
            # An installed library holds none of the project's sources.
            unmade = (name for name in made.inputs if name not in latest)
            made.is_complete = all(os.path.isabs(n) and not reading.is_inside(n) for n in unmade)
            latest[path] = made
            if made.is_linked:
                linked[made] = os.path.basename(path)
    certain = _uncontested(compiles)
    kept, used = set(map(id, certain)), {part for one in linked for part in one.parts}
    programs = (
        _program(name, one, kept, reading) for one, name in linked.items() if one not in used
    )
    return DefaultBuild(certain, programs)


def _command(invocation: Invocation) -> Command | None:
    texts = [word.text for word in invocation.words]
    is_compiler = is_opaque(texts[0]) or _OTHER_COMPILER.fullmatch(texts[0][-20:])
    is_compile = bool(is_compiler) and ("-c" in texts or "-o" in texts)
    command = parse_command(replace(invocation, is_compile=is_compile))
    return None if not command or command.named(*_ONLY_PREPROCESSES) else command


def _compiles(
    invocation: Invocation, command: Command, reading: Reading, is_open: bool
) -> Iterator[Compile]:
    """The suffix decides the language, so each kind of source is read without the others."""
    sources = [a.value for a in command.inputs if is_source(a.value) and is_known(a.value)]
    for suffix in dict.fromkeys(map(suffix_of, sources)):
        others = {name for name in sources if suffix_of(name) != suffix}
        words = tuple(word for word in invocation.words if word.text not in others)
        own = _command(replace(invocation, words=words)) if others else command
        if own and is_known(own.cwd):
            found = planned_compile("", own, reading.is_inside)
            found = replace(found, is_complete=found.is_complete and not is_open)
            yield from (replace(found, path=own.path(s)) for s in sources if s not in others)


def _outputs(command: Command, compiles: list[Compile]) -> dict[str, _Product]:
    at, output = command.location(), command.last("-o")
    if command.named(*_ONLY_COMPILES):
        names = (os.path.splitext(os.path.basename(one.path))[0] + ".o" for one in compiles)
        return {
            command.path(output.value if output else name): _Product(at, [one])
            for name, one in zip(names, compiles, strict=True)
        }
    inputs = [a.value for a in command.inputs if not (is_source(a.value) and is_known(a.value))]
    libraries = [
        command.path(os.path.join(folder, f"lib{name}{suffix}"))
        for folder in _operands(command, "-L")[:32]
        for name in _operands(command, "-l")[:32]
        for suffix in (".a", ".so")
    ]
    product = _Product(at, compiles, list(map(command.path, inputs)), libraries, is_linked=True)
    return {command.path(output.value if output else "a.out"): product}


def _operands(command: Command, option: str) -> list[str]:
    return [a.value or a.name[2:] for a in command.arguments if a.name.startswith(option)]


def _archives(invocation: Invocation) -> dict[str, _Product]:
    program, *words = invocation.words
    names = [file_key(invocation.cwd, word.text) for word in words[1:]]
    if not re.search(r"(^|[/-])ar$", program.text) or not names:
        return {}
    return {names[0]: _Product(program.location, [], names[1:], is_linked=True)}


def _uncontested(compiles: list[tuple[Compile, dict[int, int]]]) -> list[Compile]:
    """Less those of a source that two arms of an undecided conditional both compile."""
    arms: dict[tuple[str, int], set[int]] = {}
    for one, branch in compiles:
        for test, arm in branch.items():
            arms.setdefault((one.path, test), set()).add(arm)
    return [one for one, branch in compiles if all(len(arms[one.path, t]) == 1 for t in branch)]


def _program(name: str, product: _Product, kept: set[int], reading: Reading) -> BuiltProgram:
    members, seen = [product], {product}
    for member in members:
        reading.step(1 + len(member.parts) // 20)
        members += dict.fromkeys(part for part in member.parts if part not in seen)
        seen.update(member.parts)
    every = [one for member in members for one in member.compiles]
    compiles = tuple(one for one in every if id(one) in kept)
    is_complete = len(compiles) == len(every) and all(member.is_complete for member in members)
    return BuiltProgram(name, product.location, compiles, is_complete)
