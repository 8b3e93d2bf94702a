"""From a compiler's command to the `Compile` of one of its sources."""

import os
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from devcheck.builds.commands.flags import PATH_OPTIONS, compile_flags, flag_origins
from devcheck.model.builds import Compile
from devcheck.model.commands import Argument, Command, is_known

_MEANINGFUL = ("-D", "-U", "-std", "-include", "-imacros")


def listed_compile(path: str, command: Command) -> Compile:
    flags = compile_flags(command)
    return Compile(
        path, flags, command.location(), flag_origins(command), is_complete=command.is_complete
    )


def planned_compile(path: str, command: Command, is_inside: Callable[[str], bool]) -> Compile:
    """For a command that was worked out from a build file, so that parts of it may be unknown.

    Folders outside the project are left out: the built-in declarations stand in for them.
    """
    known = [a for a in command.arguments if is_known(a.spelling)]
    kept = (a for a in known if a.name not in PATH_OPTIONS or is_inside(command.path(a.value)))
    found = listed_compile(path, replace(command, arguments=tuple(kept)))
    return replace(found, is_complete=command.is_complete and not any(_doubts(command)))


def _doubts(command: Command) -> Iterator[Argument]:
    """The arguments that may be, or change, a flag that matters."""
    for argument in command.arguments:
        if is_known(argument.spelling):
            continue
        if (
            argument.name in _MEANINGFUL
            or argument.name.startswith(("-$", "-f", "-m"))
            or (not argument.name and not os.path.splitext(argument.value)[1])
        ):
            yield argument
