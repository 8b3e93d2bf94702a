"""OpenMP directives, as far as they decide what runs on a device and what is sent there."""

import re
from dataclasses import dataclass

from devcheck.model.targets import Device

_WORD = re.compile(r"\s*+,?\s*+(\w+)\s*")
_ITEM = re.compile(r"[\s(*]*((?:\w+::)*\w+)")
_STEP = re.compile(r"\s*(?:(?:\.|->)\s*(\w+)|(\[)|\))")
_DATA_ONLY = ("data", "enter", "exit", "update")
_CHOICES = ("when", "otherwise", "default")
_ARCHITECTURES = {"nvidia": {"nvptx", "nvptx64"}, "amd": {"amdgcn"}}
_OPENING, _CLOSING = "([{", ")]}"


@dataclass(frozen=True)
class Item:
    """A list item of a clause: `s.y[0:n]` is `s` with the steps `y` and `[]`."""

    text: str
    variable: str
    steps: tuple[str, ...]
    subscript: str = ""
    """What stands in the brackets that it ends with."""


@dataclass(frozen=True)
class Directive:
    words: tuple[tuple[str, str | None], ...]
    """The directive's names and its clauses in order, each with the text in its parentheses."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.words)

    def is_a(self, *names: str) -> bool:
        return self.names[: len(names)] == names

    @property
    def is_region(self) -> bool:
        """The statement after it runs on the device."""
        moves_data = any(self.is_a("target", word) for word in _DATA_ONLY)
        return self.is_a("target") and not moves_data and not self.returns_to_host

    @property
    def returns_to_host(self) -> bool:
        return any(text.strip().startswith("ancestor") for text in self.arguments("device"))

    @property
    def is_host_only(self) -> bool:
        return any(text.strip() == "host" for text in self.arguments("device_type"))

    def selects(self, device: Device | None) -> bool:
        """Whether a variant's `match` clause picks it for a device, or with none for the host."""
        selector = " ".join(self.arguments("match"))
        if device is None:
            return bool(re.search(r"\bkind\s*\([^)]*\b(?:host|cpu|any)\b", selector))
        accepted = {
            "kind": {"nohost", "gpu", "any"},
            "arch": _ARCHITECTURES.get(device.vendor, set()),
            "isa": {device.name},
        }
        traits = re.findall(r"\b(kind|arch|isa)\s*\(([^)]*)\)", selector)
        if not traits:
            return bool(re.search(r"construct\s*=\s*\{\s*target\b", selector))
        return all(accepted[name] & set(re.findall(r"\w+", values)) for name, values in traits)

    def arguments(self, *clauses: str) -> list[str]:
        return [text for name, text in self.words if name in clauses and text is not None]

    def clause_items(self, *clauses: str) -> list[tuple[str, list[str], Item]]:
        """Each list item of some clauses, after its clause and the modifiers before the colon."""
        found = []
        for clause, text in self.words:
            if clause in clauses and text is not None:
                *before, listed = split(text, ":")
                modifiers = re.findall(r"\w+", " ".join(before))
                found += [(clause, modifiers, i) for i in map(_item, split(listed, ",")) if i]
        return found

    def items(self, *clauses: str) -> list[Item]:
        return [item for _, _, item in self.clause_items(*clauses)]


def _closing(text: str, start: int) -> int:
    """The index of the bracket that closes the one at `start`, or the text's end."""
    depth = 0
    for index in range(start, len(text)):
        depth += (text[index] in _OPENING) - (text[index] in _CLOSING)
        if not depth:
            return index
    return len(text)


def split(text: str, separator: str) -> list[str]:
    """The pieces between separators that lie outside brackets. `::` is never one."""
    pieces, start, index = [], 0, 0
    while index < len(text):
        if text[index] in _OPENING:
            index = _closing(text, index)
        elif text.startswith("::", index):
            index += 1
        elif text[index] == separator:
            pieces.append(text[start:index])
            start = index + 1
        index += 1
    return [*pieces, text[start:]]


def _item(text: str) -> Item | None:
    if not (head := _ITEM.match(text)):
        return None
    steps, at, subscript = [], head.end(), ""
    while step := _STEP.match(text, at):
        at = _closing(text, step.start(2)) + 1 if step[2] else step.end()
        if step[1] or step[2]:
            steps.append(step[1] or "[]")
            subscript = text[step.end() : at - 1] if step[2] else ""
    if text.lstrip().startswith("*"):
        steps.append("[]")
    is_plain = text[: head.start(1)].isspace() or not head.start(1)
    return Item(text.strip(), head[1], tuple(steps), subscript if is_plain else "")


def parse_directive(text: str) -> Directive | None:
    """The directive in a pragma's text, if it is OpenMP's."""
    words: list[tuple[str, str | None]] = []
    at = 0
    while word := _WORD.match(text, at):
        at, argument = word.end(), None
        if text.startswith("(", at):
            end = _closing(text, at)
            at, argument = end + 1, text[at + 1 : end]
        words.append((word[1], argument))
    if not words or words[0][0] != "omp":
        return None
    directive = Directive(tuple(words[1:]))
    if directive.is_a("metadirective"):
        choices = (split(text, ":")[-1] for text in directive.arguments(*_CHOICES))
        offloads = (choice for choice in choices if choice.strip().startswith("target"))
        return parse_directive(f"omp {next(offloads, '')}")
    return directive
