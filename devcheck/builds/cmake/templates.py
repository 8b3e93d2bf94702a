"""`configure_file`: the text that it would write."""

import os
import re

from devcheck.builds.cmake.state import State
from devcheck.builds.cmake.values import absolute, is_known, spelled, truth_of, unknown
from devcheck.model.builds import Generated
from devcheck.text import disk
from devcheck.text.encoding import encode

_DEFINE = re.compile(r"(#[ \t]*)cmakedefine(01)?([ \t]+)(\w+)")
_WHOLE = re.compile(r"\s*(#\s*(ifn?def\s+\w*[a-zA-Z0-9]|else|endif))?")
_AT = r"@([\w/.+-]+)@"
_ANY = _AT + r"|\$\{([\w/.+-]+)\}"


def configure_file(state: State, words: list[str]) -> None:
    template, output, *options = words
    if not is_known(template, output) or not (source := state.reading.text(state.path(template))):
        return
    path = os.path.normpath(absolute(state.folder.binary, output))
    if output.endswith("/") or path == state.folder.binary or disk.is_folder(path):
        path = os.path.join(path, os.path.basename(template))
    if state.reading.exists(path):
        return  # A real run has made it, with whatever options its user gave.
    lines = source.text.split("\n")
    if "COPYONLY" not in options:
        lines = [_configured(state, line, options) for line in lines]
    made = Generated(source.path, encode("\n".join(lines)))
    # Under an undecided condition, this may not be the call that writes it.
    if state.assumptions and state.generated.get(path, made) != made:
        del state.generated[path]
    else:
        state.generated[path] = made


def _configured(state: State, line: str, options: list[str]) -> str:
    """What is unknown stays so: a switch is left undefined, and a value is an undeclared name."""

    def value(reference: re.Match[str]) -> str:
        name = reference[reference.lastindex or 0]
        text = state.reading.made(state.get(name))
        if not is_known(text):
            before, after = line[: reference.start()], line[reference.end() :]
            if not after.strip() and _WHOLE.fullmatch(before):
                return ""  # It stands for whole lines of declarations or directives.
            return spelled(unknown(name), "CMAKE_VALUE_OF_{}".format)
        return text.replace('"', '\\"') if "ESCAPE_QUOTES" in options else text

    if found := _DEFINE.search(line):
        start, is_number, gap, name = found.groups()
        truth = truth_of(state.get(name))
        if truth is None or not (truth or is_number):
            return f"/* #undef {name} */"
        line = line.replace(found[0], f"{start}define{gap}{name}", 1)
        line += f" {int(truth)}" if is_number else ""
    return re.sub(_AT if "@ONLY" in options else _ANY, value, line)
