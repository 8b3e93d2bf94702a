"""CMake's strings, of which parts may be unknown or depend on an undecided condition.

Such a part is a mark inside the string, so it passes through concatenation and lists unharmed.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from devcheck.builds.reading import Reading

Assumptions = Mapping[str, bool]
"""The truth of some undecided conditions, each known by its text."""

_MARK = "\x01"
_CHOICE = re.compile("([; ]?)\x01#(\\d+)\x02")
_ANY_MARK = re.compile("\x01([^\x01\x02]*)\x02?")
_FALSE = re.compile(r"|0|OFF|NO|FALSE|N|IGNORE|NOTFOUND|.*-NOTFOUND", re.IGNORECASE)


def unknown(name: str = "") -> str:
    return _MARK + re.sub(r"\W", "_", name) + "\x02"


def is_known(*texts: str) -> bool:
    return not any(_MARK in text for text in texts)


def spelled(text: str, form: Callable[[str], str]) -> str:
    """The text with each mark put in another form, which is given the mark's name."""
    return _ANY_MARK.sub(lambda mark: form(mark[1]), text)


def truth_of(text: str) -> bool | None:
    if is_known(text):
        return not _FALSE.fullmatch(text)
    # No false constant starts as a definition or a list does.
    return True if re.match(r"[^\x01]+(?:=|;[^\x01])", text) else None


def items(text: str) -> list[str]:
    """The elements of a list, less the empty ones."""
    if "\\;" not in text:
        return list(filter(None, text.split(";")))
    return [item.replace("\\;", ";") for item in re.split(r"(?<!\\);", text) if item]


def absolute(folder: str, path: str) -> str:
    """A path that starts with a mark or a generator expression may be absolute already."""
    return path if path.startswith((_MARK, "$<")) else os.path.join(folder, path)


class Choice(NamedTuple):
    condition: str
    if_true: str
    if_false: str


class Choices:
    """The values that the two arms of an undecided `if` left different."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._made: list[Choice] = []

    def between(self, condition: str, if_true: str, if_false: str) -> str:
        """What both start with stays known, up to the last whole word."""
        if if_true == if_false:
            return if_true
        self._reading.make_room(max(len(if_true), len(if_false)))
        short, long = sorted((if_true, if_false), key=len)
        if short and long.startswith((f"{short};", f"{short} ")):
            cut = len(short) + 1
        else:
            shared = os.path.commonprefix([short, long])  # noqa: RUF071 - letters, not folders
            cut = shared.rfind(";") + 1
        if long.count("$<", 0, cut) > long.count(">", 0, cut):
            cut = 0
        self._made.append(Choice(condition, if_true[cut:], if_false[cut:]))
        return f"{long[:cut]}{_MARK}#{len(self._made) - 1}\x02"

    def of(self, item: str) -> Choice | None:
        """The choice that an item is, if it is nothing else."""
        found = _CHOICE.fullmatch(item)
        return self._numbered(found[2]) if found else None

    def filled(self, text: str, default: str) -> str:
        """A choice, with a default in each arm that has no value."""
        self._reading.step()
        if not (choice := self.of(text)):
            return text
        arms = (self.filled(arm, default) if arm else default for arm in choice[1:])
        return self.between(choice.condition, *arms)

    def resolved(self, text: str, assumptions: Assumptions) -> str:
        def settle(mark: re.Match[str]) -> str:
            choice = self._numbered(mark[2])
            if choice is None or choice.condition not in assumptions:
                return mark[0]
            arm = choice.if_true if assumptions[choice.condition] else choice.if_false
            arm = self._reading.made(self.resolved(arm, assumptions))
            return arm and mark[1] + arm

        return _CHOICE.sub(settle, text) if assumptions and _MARK in text else text

    def alternatives(
        self, text: str, assumptions: Assumptions, split: Callable[[str], list[str]]
    ) -> Iterator[tuple[str, Assumptions]]:
        """Each item that a list may hold, with what must be assumed for it to be there."""
        for item in split(self.resolved(text, assumptions)):
            self._reading.step()
            if choice := self.of(item):
                for truth, arm in ((True, choice.if_true), (False, choice.if_false)):
                    yield from self.alternatives(
                        arm, {**assumptions, choice.condition: truth}, split
                    )
            else:
                yield item, assumptions

    def agreed(
        self, text: str, assumptions: Assumptions, split: Callable[[str], list[str]]
    ) -> Iterator[tuple[str, bool]]:
        """Each item that a list may hold, and whether it does so whichever way the choices go."""
        for item in split(self.resolved(text, assumptions)):
            self._reading.step()
            if choice := self.of(item):
                first, second = (list(self.agreed(arm, assumptions, split)) for arm in choice[1:])
                both = {one for one in first if one[1]}.intersection(second)
                yield from ((one[0], one in both) for one in first)
                yield from ((one[0], False) for one in second if one not in both)
            else:
                yield item, True

    def may_show(self, text: str, part: str) -> bool:
        """Whether a part stands in what is known of a text, whichever way the choices go."""
        self._reading.step()
        arms = (arm for one in _CHOICE.findall(text) for arm in (self._numbered(one[1]) or ())[1:])
        return part in spelled(text, lambda _: _MARK) or any(self.may_show(a, part) for a in arms)

    def _numbered(self, number: str) -> Choice | None:
        # A file may spell a mark itself, or cut one short.
        return self._made[int(number)] if int(number[:9]) < len(self._made) else None
