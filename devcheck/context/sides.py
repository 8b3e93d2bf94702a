"""The two sides of one target, and how a thing on one is found on the other."""

from collections.abc import Callable
from functools import cached_property

from devcheck.frontend.files import Files
from devcheck.frontend.functions import Function
from devcheck.frontend.side import Side
from devcheck.frontend.survey import Survey
from devcheck.model.targets import Target


class _Twins:
    def __init__(self, side: Side) -> None:
        self._by_key: dict[object, list[Function]] = {}
        for function in side.functions:
            self._by_key.setdefault(function.key, []).append(function)

    def of(self, function: Function) -> Function | None:
        found = self._by_key.get(function.key, [])
        if len(found) > 1:
            found = [other for other in found if other.signature == function.signature] or found
        return found[0] if found else None


class Sides:
    """The host side is parsed only when something asks for it."""

    def __init__(self, target: Target, device: Side, host: Callable[[], Side], files: Files):
        self.target = target
        self.device = device
        self.files = files
        self._parse_host = host

    @cached_property
    def host(self) -> Side:
        return self._parse_host()

    @cached_property
    def on_host(self) -> Callable[[Function], Function | None]:
        return _Twins(self.host).of

    @cached_property
    def on_device(self) -> Callable[[Function], Function | None]:
        return _Twins(self.device).of

    def surveys(self, word: bytes = b"") -> list[Survey]:
        """Of the project's files in the unit that have some word in them."""
        every = map(self.files.survey, self.device.project_files)
        return [survey for survey in every if word in survey.data]

    def mention(self, word: bytes) -> bool:
        return bool(self.surveys(word))
