"""The commands of a shell script, or of one line of a make recipe."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from devcheck.builds.scripts.shell_words import Expander
from devcheck.builds.scripts.variables import (
    BREAK,
    MOST_TURNS,
    Piece,
    Value,
    Variables,
    joined,
    split,
    text_of,
    word_at,
)
from devcheck.model.commands import Invocation, Script, is_known
from devcheck.model.findings import Location
from devcheck.text.build_text import BuildText, one_byte_each


def read_shell(source: BuildText) -> Script:
    def place(start: int, end: int) -> tuple[Location, Location]:
        location = source.location(start, end)
        return location, location

    return read_commands(source.text, place, os.path.dirname(source.path))


def read_commands(
    text: str, place: Callable[[int, int], tuple[Location, Location | None]], cwd: str
) -> Script:
    """`place` gives where a span of `text` is used in the file, and where it was written."""
    root = _parser().parse(one_byte_each(text)).root_node
    shell = _Shell(text, place, cwd)
    shell.run(root)
    shell.run_uncalled_functions()
    return Script(tuple(shell.invocations), unread=shell.unread)


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


class _Shell:
    def __init__(
        self, text: str, place: Callable[[int, int], tuple[Location, Location | None]], cwd: str
    ) -> None:
        self.invocations: list[Invocation] = []
        self.unread: Location | None = None
        self._place = place
        self._variables = Variables()
        self._variables.set("PWD", (Piece(cwd),))
        self._words = Expander(text, self._variables, lambda start, end: place(start, end)[1])
        self._functions: dict[str, Node] = {}
        self._called: set[str] = set()
        self._running: list[str] = []

    def run(self, *nodes: Node) -> None:
        for node in nodes:
            self._variables.step()
            self._statement(node)

    def run_uncalled_functions(self) -> None:
        for name in list(self._functions):
            if name not in self._called:
                self._variables.either([partial(self._call, name, None)], exhaustive=False)

    def _statement(self, node: Node) -> None:
        children = node.named_children
        match node.type:
            case "command":
                self._command(node)
            case "variable_assignment":
                self._assign(node)
            case "unset_command":
                for child in children:
                    self._variables.set(self._words.source(child), ())
            case "function_definition":
                self._functions[self._words.source(children[0])] = node
            case "subshell":
                outside = dict(self._variables.values)
                self.run(*children)
                self._variables.values = outside
            case "list" if children[-1].type in ("variable_assignment", "declaration_command"):
                self.run(*children[:-1])
                self._either([children[-1:]], exhaustive=False)
            case "if_statement":
                clauses = [[c] for c in children if c.type in ("elif_clause", "else_clause")]
                first = [c for c in children if [c] not in clauses]
                self._either([first, *clauses], children[-1].type == "else_clause")
            case "case_statement":
                self._either([[c] for c in children if c.type == "case_item"], exhaustive=False)
            case "while_statement" | "c_style_for_statement":
                self._either([children], exhaustive=False)
            case "for_statement":
                self._loop(node)
            case "heredoc_body":
                pass
            case kind:
                if kind == "ERROR" and not self.unread:
                    self.unread = self._place(node.start_byte, node.end_byte)[0]
                self.run(*children)

    def _either(self, arms: Sequence[Sequence[Node]], exhaustive: bool) -> None:
        self._variables.either([partial(self.run, *arm) for arm in arms], exhaustive)

    def _assign(self, node: Node) -> None:
        target, *rest = node.named_children
        name = self._words.source(target)
        if target.type == "subscript":
            self._variables.values.pop(name.partition("[")[0], None)
            return
        value: Value = ()
        if rest and rest[0].type == "array":
            value = (Piece(BREAK), *self._list(rest[0].named_children))
        elif rest:
            value = self._words.expand(rest[0], quoted=True)
        appends = node.children[1].type == "+="
        self._variables.set(name, self._variables.get(name) + value if appends else value)

    def _list(self, nodes: Sequence[Node]) -> Value:
        return joined((self._words.expand(n) for n in nodes if n.type != "comment"), BREAK)

    def _loop(self, node: Node) -> None:
        name, body = self._words.source(node.named_children[0]), node.named_children[-1]
        values = list(split(self._list(node.children_by_field_name("value"))))
        if not (0 < len(values) <= MOST_TURNS and self._variables.may_repeat):
            self._variables.values.pop(name, None)
            self._either([[body]], exhaustive=False)
            return
        for value in values:
            self._variables.set(name, (value,))
            self.run(body)

    def _command(self, node: Node) -> None:
        pieces = list(self._arguments(node))
        if not pieces:
            return
        program, *operands = (piece.text for piece, _ in pieces)
        cwd = text_of(self._variables.get("PWD"))
        if program in ("cd", "pushd", "popd"):
            self._change_folder(program, cwd, operands)
        elif program in ("read", "getopts", "shift"):
            for name in operands if program != "shift" else self._positional_names():
                self._variables.values.pop(name, None)
        elif program in self._functions and program not in self._running:
            self._call(program, [piece for piece, _ in pieces[1:]])
        else:
            words = tuple(word_at(piece, location) for piece, location in pieces)
            self.invocations.append(Invocation(words, cwd, self._variables.branch))

    def _arguments(self, node: Node) -> Iterator[tuple[Piece, Location]]:
        names = node.children_by_field_name("name")
        for child in (*names, *node.children_by_field_name("argument")):
            location = self._place(child.start_byte, child.end_byte)[0]
            yield from ((piece, location) for piece in split(self._words.expand(child)))

    def _change_folder(self, program: str, cwd: str, operands: list[str]) -> None:
        if program == "popd" or operands == ["-"]:
            folder = text_of(self._variables.get("OLDPWD"))
        else:
            folder = operands[-1] if operands else "$HOME"
        folder = os.path.normpath(os.path.join(cwd, folder)) if is_known(folder) else folder
        self._variables.set("OLDPWD", (Piece(cwd),))
        self._variables.set("PWD", (Piece(folder),))

    def _positional_names(self) -> list[str]:
        return [name for name in self._variables.values if re.fullmatch(r"\d+|[@*]", name)]

    def _call(self, name: str, arguments: list[Piece] | None) -> None:
        if name in self._called and not self._variables.may_repeat:
            return
        outer = {key: self._variables.values.pop(key) for key in self._positional_names()}
        if arguments is not None:
            for key in "@*":
                self._variables.set(key, joined(((a,) for a in arguments), BREAK))
            for number, argument in enumerate(arguments, 1):
                self._variables.set(str(number), (argument,))
        self._called.add(name)
        self._running.append(name)
        self.run(*self._functions[name].named_children[1:])
        self._running.pop()
        for key in self._positional_names():
            del self._variables.values[key]
        self._variables.values.update(outer)
