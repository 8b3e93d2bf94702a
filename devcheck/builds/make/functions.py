"""Make's variables and functions, as they are when nobody sets anything from outside."""

import os
import re
import shlex
from collections.abc import Callable, Iterator, Mapping

from devcheck.builds.reading import Reading
from devcheck.builds.scripts.make_values import Expander, top_level
from devcheck.builds.scripts.variables import (
    Piece,
    Value,
    Variables,
    joined,
    split,
    text_of,
    unknown,
)
from devcheck.model.commands import is_known

_UNKNOWN = "${UNKNOWN}"
_HARMLESS = re.compile(r"-[OgGWlL][^$]*|-fPIC|-lineinfo")
_ALWAYS_SET = ("HOME", "PATH", "USER", "HOSTNAME", "MAKE_VERSION")
_ENDS_IN_FLAG = re.compile(r"(?<!\S)-(?:[DUI]\s+|[DUI]|(?:[DUI]|std)\S*[=_+]|arch=\S*)\Z")
_OUTPUTS = {"uname": "Linux", "uname -s": "Linux"}

# By the number of arguments: functions of known text that give words.
_TEXT_FUNCTIONS: dict[tuple[str, int], Callable[..., list[str]]] = {
    ("findstring", 2): lambda part, text: [part] * (part in text),
    ("firstword", 1): lambda text: text.split()[:1],
    ("lastword", 1): lambda text: text.split()[-1:],
    ("words", 1): lambda text: [str(len(text.split()))],
    ("word", 2): lambda n, text: text.split()[int(n) - 1 : int(n)],
    ("wordlist", 3): lambda first, last, text: text.split()[int(first) - 1 : int(last)],
    ("suffix", 1): lambda text: [os.path.splitext(word)[1] for word in text.split()],
}
_ARGUMENTS = {
    **dict.fromkeys(("eval", "strip", "shell", "sort"), 1),
    **dict.fromkeys(("addprefix", "addsuffix", "filter", "filter-out", "findstring"), 2),
    **dict.fromkeys(("foreach", "if", "subst", "patsubst"), 3),
}
_OF_WORDS = ("addprefix", "addsuffix", "patsubst")


def unknown_text(name: str) -> Value:
    """A value that expands to an unknown word."""
    return (Piece("$" + text_of(unknown(re.sub(r"\W", "_", name)))),)


class MakeVariables(Variables):
    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self._reading = reading

    def step(self, count: int = 1) -> None:
        self._reading.step(count)
        self._steps += count

    def _merged(self, name: str, values: list[Value | None]) -> Value:
        """The words that every arm has are kept, and an unknown word stands for the others."""
        if len({text_of(value or ()) for value in values}) == 1:
            return values[0] or ()
        self.step(len(self.values) // 100)
        arms = [list(self._words(value or ())) for value in values]
        texts = [{word.text for word in arm} for arm in arms]
        shared = set.intersection(*texts)
        kept = [piece for word in arms[0] if word.text in shared for piece in (word, Piece(" "))]
        if kept and all(map(_HARMLESS.fullmatch, set.union(*texts) - shared)):
            return tuple(kept[:-1])
        return (*kept, *unknown_text(name))

    def _words(self, value: Value) -> Iterator[Piece]:
        """An option and its operand, as in `-I dir`, are one word."""
        text, at = text_of(value), 0
        self.step(len(text) // 20)
        origins = [piece.origin for piece in value for _ in piece.text]
        for end in (*top_level(text, " "), len(text)):
            word = text[at:end].strip()
            if word not in ("-D", "-U", "-I", "-isystem", "-include", "-Xcompiler", "-gencode"):
                if word:
                    yield Piece(word, origins[end - 1])
                at = end + 1


class DefaultExpander(Expander):
    def __init__(self, variables: Variables, reading: Reading, evaluate: Callable[[Value], None]):
        super().__init__(variables)
        self._reading = reading
        self._evaluate = evaluate
        self.is_open = False
        """A file that was not read may have set any variable."""

    def text(self, text: str) -> str:
        return self._text(text) if "$" in text else text

    def parts(self, text: str) -> Iterator[tuple[int, int, Value]]:
        length = 0
        for start, end, value in super().parts(text):
            # In `-DSIZE=$(SIZE)`, an unset variable is one that the user must give.
            name = text[start + 2 : end - 1]
            if not value and name.isidentifier() and name not in self._variables.values:
                if _ENDS_IN_FLAG.search(text[max(start - 80, 0) : start]):
                    value = unknown(name)
            length += sum(len(piece.text) for piece in value)
            self._reading.make_room(length, cost=len(value))
            yield start, end, value
        self._reading.make_room(length + len(text))

    def _variable(self, name: str) -> Value:
        if name in self._variables.values or self.is_open or name in _ALWAYS_SET:
            return super()._variable(name)
        return () if is_known(name) else unknown("UNKNOWN")

    def _function(self, name: str, arguments: list[str]) -> Value | None:
        if count := _ARGUMENTS.get(name):  # The last one takes any further commas.
            arguments = [*arguments[: count - 1], ",".join(arguments[count - 1 :])]
        if name in ("if", "or", "and"):
            return self._choose(name, arguments)
        if name in ("info", "warning", "error"):
            # An error that nothing avoids asks for options, and those may set anything.
            self.is_open |= name == "error" and not self._variables.branch
            return ()
        if name == "eval":
            self._evaluate(self.expand((Piece(arguments[0]),)))
            return ()
        if name == "strip":
            return _stripped(self.expand((Piece(arguments[0]),)))
        if name in ("call", "foreach"):
            return super()._function(name, arguments)
        texts = [self.text(argument) for argument in arguments]
        try:
            words = self._words(name, texts)
        except ValueError:
            return None
        if words is not None:
            return (Piece(" ".join(filter(None, words))),)
        if name in _OF_WORDS:
            self._reading.make_room(len(texts[-1].split()) * sum(map(len, texts[:-1])))
        elif name.startswith("filter"):
            self._reading.step(len(texts[-1].split()) * len(texts[0].split()) // 10)
        is_readable = is_known("".join(texts[:-1])) or name in _OF_WORDS[:2]
        escaped = [text.replace("$", "$$") for text in texts]
        return super()._function(name, escaped) if is_readable and name != "wildcard" else None

    def _with(self, bound: Mapping[str, Value], text: str) -> Value:
        """What an `eval` inside sets must outlive the call."""
        outer = {name: self._variables.values.get(name) for name in bound}
        self._variables.values.update(bound)
        value = self.expand((Piece(text),))
        for name, old in outer.items():
            if old is None:
                self._variables.values.pop(name, None)
            else:
                self._variables.values[name] = old
        return value

    def _choose(self, name: str, arguments: list[str]) -> Value | None:
        text = ""
        for argument in arguments[: 1 if name == "if" else None]:
            if not is_known(text := self.text(argument).strip()):
                return None
            if bool(text) == (name == "or"):
                break
        if name != "if":
            return (Piece(text),)
        return self.expand((Piece(arguments[1] if text else arguments[-1]),))

    def _words(self, name: str, texts: list[str]) -> list[str] | None:
        folder, last = self._reading.folder, texts[-1]
        match name, texts:
            case "wildcard", [_]:
                return [path for word in last.split() for path in self.matches(word)]
            case "filter-out", [patterns, _] if is_known(patterns) and not is_known(last):
                known = " ".join(filter(is_known, last.split()))
                return [text_of(super()._function(name, [patterns, known]) or ()), _UNKNOWN]
            case "subst", [old, new, _] if old and is_known(old):
                self._reading.make_room(last.count(old) * len(new))
                return [last.replace(old, new)]
            case "sort", [_]:
                return sorted(set(last.split()))
            case _ if not is_known("".join(texts)):
                return None
            case "dir", [_]:
                return [word[: word.rfind("/") + 1] or "./" for word in last.split()]
            case "abspath" | "realpath", [_]:
                return [os.path.normpath(os.path.join(folder, word)) for word in last.split()]
            case "origin", [_] if not self.is_open:
                is_set = self._variables.values.get(last)
                return ["undefined" if is_set is None else _origin(is_set)]
            case "shell", _:
                return self.output(last)
        function = _TEXT_FUNCTIONS.get((name, len(texts)))
        return function(*texts) if function else None

    def matches(self, pattern: str, *, recurse: bool = False) -> list[str]:
        folder = self._reading.folder
        path = os.path.join(folder, pattern)
        found = self._reading.glob(path, recurse=recurse) if is_known(pattern) else None
        if found is None:
            return [_UNKNOWN]
        if os.path.isabs(pattern):
            return found
        start = "./" * pattern.startswith("./")
        return [start + one.removeprefix(os.path.join(folder, "")) for one in found]

    def output(self, command: str) -> list[str] | None:
        """What a few commands would print, which is plain from their words and the tree."""
        if len(command) > 1000:
            return None
        command = re.sub(r"2> ?/dev/null", "", command).strip()
        if command in _OUTPUTS:
            return [_OUTPUTS[command]]
        if re.search(r"[|;&<>`$]", command):
            return None
        match shlex.split(command):
            case ["pwd"]:
                return [self._reading.folder]
            case ["echo", *words] if not re.search(r"[*?\\]| -[ne]\b", command):
                return words
            case ["which", program] | ["command", "-v", program]:
                # Whether it is installed is unknown, but its name says which tool it is.
                return [f"{_UNKNOWN}/{program}"]
            case ["ls", *patterns] if all("*" in pattern for pattern in patterns) and patterns:
                return [path for pattern in patterns for path in self.matches(pattern)]
            case ["find", *words] if words[-2:-1] == ["-name"]:
                folders = words[:-4] if words[-4:-2] == ["-type", "f"] else words[:-2]
                if folders and not any(folder.startswith("-") for folder in folders):
                    patterns = [os.path.join(folder, words[-1]) for folder in folders]
                    return [path for one in patterns for path in self.matches(one, recurse=True)]
        return None


def _origin(value: Value) -> str:
    return "file" if any(piece.origin for piece in value) else "default"


def _stripped(value: Value) -> Value:
    """Each word keeps its origin."""
    spaced = tuple(Piece(re.sub(r"\s", " ", piece.text), piece.origin) for piece in value)
    return joined(((word,) for word in split(spaced, " ")), " ")
