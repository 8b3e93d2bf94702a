"""Following each file from the command that makes it to those that use it."""

import os

from devcheck.builds.commands import parse_command
from devcheck.model.builds import Input, Step
from devcheck.model.commands import Command, Invocation, Script, file_key

_COPIES = ("cp", "mv", "ln", "install")


def connect(script: Script) -> tuple[Step, ...]:
    """The script's compiler, LLVM and linker commands, each with the makers of its inputs."""
    invocations = script.invocations
    parsed = {n: c for n, i in enumerate(invocations) if (c := parse_command(i))}
    places = {number: place for place, number in enumerate(parsed)}
    writers: dict[str, list[int]] = {}
    for number, invocation in enumerate(invocations):
        for name in _outputs(invocation, parsed.get(number)):
            writers.setdefault(file_key(invocation.cwd, name), []).append(number)

    def maker(user: int, path: str) -> int | None:
        branch = invocations[user].branch
        arms = dict(branch)
        possible = [
            number
            for number in writers.get(path, ())
            if (number < user if script.is_ordered else number != user)
            and all(arms.get(test, arm) == arm for test, arm in invocations[number].branch)
        ]
        if not possible:
            return None
        last = invocations[possible[-1]]
        # The last writer wins if it is sure to have run: in a script, or within one recipe.
        wins = possible[-1] < user and last.branch == branch[: len(last.branch)]
        in_order = script.is_ordered or possible[-1] == user - 1
        return places.get(possible[-1]) if len(possible) == 1 or (wins and in_order) else None

    steps = []
    for number, command in parsed.items():
        files = command.named(
            "", "-mlink-builtin-bitcode", "-mlink-bitcode-file", "--hip-device-lib"
        )
        paths = [(file, command.path(file.value)) for file in files]
        steps.append(Step(command, tuple(Input(f, p, maker(number, p)) for f, p in paths)))
    return tuple(steps)


def _outputs(invocation: Invocation, command: Command | None) -> list[str]:
    texts = [word.text for word in invocation.words]
    if command is None:  # We cannot tell what it makes, but whatever was there is gone.
        named = [texts[place + 1] for place, text in enumerate(texts[:-1]) if text == "-o"]
        return texts[-1:] if texts[0] in _COPIES else named
    if output := command.last("-o"):
        return [output.value]
    stems = [os.path.splitext(os.path.basename(file.value))[0] for file in command.inputs]
    if command.language and command.last("-emit-llvm"):
        return []  # Clang adds the target to these names.
    if command.last("-emit-llvm"):
        return [stem + (".ll" if command.last("-S") else ".bc") for stem in stems]
    return [f"{stem}.o" for stem in stems] if command.last("-c") else []
