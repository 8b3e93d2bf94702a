"""A summary as text, for `--dump-summary`. The form is for debugging, and may change."""

import os
from collections.abc import Iterator

from devcheck.model import ir
from devcheck.model.findings import Location
from devcheck.model.summary import Compilation, Summary
from devcheck.model.types import Type


def dump(summary: Summary) -> str:
    lines = [f"unit {_path(summary.path)}"]
    lines += (f"  {k.state} {_path(k.path)}:{k.line}" for k in summary.coverage.kernels)
    lines += (f"  gap {_path(path)}: {why}" for path, why in summary.coverage.gaps.items())
    for facts in summary.compilations:
        switches = "".join(f" -D{name}" for name in facts.switches)
        nominal = " with the host's sizeof" * facts.is_nominal
        lines.append(f"for {', '.join(target.name for target in facts.targets)}{switches}{nominal}")
        lines += (f"  {line}" for line in _compilation(facts))
    return "\n".join(lines) + "\n"


def _path(path: str) -> str:
    return path.removeprefix(os.path.join(os.getcwd(), ""))


def _place(location: Location) -> str:
    return f"{_path(location.path)}:{location.line}"


def _type(index: int, type: Type) -> str:
    parts = [f"type t{index} {type.name}: {type.kind}, {type.size} bytes"]
    parts += (f"of t{held}" for held in (type.element, type.pointee) if held is not None)
    parts += (f"{m.name or '(base)'} t{m.type} at {m.offset // 8}" for m in type.members)
    return ", ".join(parts)


def _compilation(facts: Compilation) -> Iterator[str]:
    yield from (_type(*entry) for entry in enumerate(facts.types))
    for kernel in facts.kernels:
        host = ", ".join(f"{parameter.name} t{parameter.type}" for parameter in kernel.parameters)
        device = (
            "none"
            if kernel.device_parameters is None
            else ", ".join(f"t{n}" for n in kernel.device_parameters)
        )
        yield f"{kernel.title} at {_place(kernel.location)}: host ({host}), device ({device})"
    for index, body in enumerate(facts.bodies):
        title = body.title.removeprefix(f"{body.kind} ")
        yield f"device b{index}: {body.kind} {title} {body.symbol}".rstrip()
        yield from (f"  refers to b{one.body} at {_place(one.location)}" for one in body.references)
        yield from (
            f"  {use.action} {use.scalar} at {_place(use.location)}" for use in body.wide_uses
        )
    yield from (f"variable {v.name}: host t{v.host}, device t{v.device}" for v in facts.variables)
    yield from (
        f"{i.clause} {i.name} at {_place(i.location)}: t{i.host}, t{i.device}"
        for i in facts.map_items
    )
    yield from (
        f"{c.way} at {_place(c.site.location)}: t{c.host}, t{c.device}"
        for c in facts.library_copies
    )
    for side, module in (
        ("host", facts.host),
        ("kernel", facts.small_kernels),
        ("device", facts.details.device if facts.details else ir.Module()),
    ):
        for function in module.functions:
            if function.body or function.symbol:
                kind = "function" if function.body else "declaration"
                yield f"{side} {kind} {function.name} {function.symbol}".rstrip()
                yield from (f"  {line}" for line in function_text(module, function))


def function_text(module: ir.Module, function: ir.Function) -> list[str]:
    return list(_Printer(module, function).lines(function.body)) if function.body else []


class _Printer:
    def __init__(self, module: ir.Module, function: ir.Function) -> None:
        self._module = module
        self._function = function

    def lines(self, node: ir.Node) -> Iterator[str]:
        match node:
            case ir.Block():
                yield from (line for step in node.steps for line in self.lines(step))
            case ir.If():
                yield from self._nested(f"if {self.text(node.condition)}", node.then)
                yield from (
                    self._nested("else", node.otherwise) if node.otherwise != ir.Block(()) else ()
                )
            case ir.Loop():
                yield from self._nested("loop", node.body)
            case ir.Directive():
                items = "".join(f" {item.clause}({self.text(item.address)})" for item in node.items)
                yield from self._nested(f"target on {node.side}{items}", node.body)
            case _:
                yield self.text(node)

    def _nested(self, heading: str, body: ir.Node) -> Iterator[str]:
        yield f"{heading}:"
        yield from (f"  {line}" for line in self.lines(body))

    def _object(self, address: ir.Node) -> str:
        text = self.text(address)
        return text[1:] if text.startswith("&") else f"*{text}"

    def _listed(self, arguments: tuple[ir.Argument, ...]) -> str:
        return ", ".join(self.text(argument.value) for argument in arguments)

    def text(self, node: ir.Node) -> str:
        module, text = self._module, self.text
        match node:
            case ir.Const() | ir.Real():
                return str(node.value)
            case ir.Named():
                return module.constants[node.constant].name
            case ir.Unknown():
                return f"?({', '.join(map(text, node.parts))})" if node.parts else "?"
            case ir.Local():
                return f"&{self._function.variables[node.index].name or f'%{node.index}'}"
            case ir.Global():
                return f"&::{module.globals[node.index].name}"
            case ir.FunctionAddress():
                return module.functions[node.index].name
            case ir.Member():
                name = f"+{node.offset}" if node.field is None else module.fields[node.field].name
                return f"&({self._object(node.base)}).{name}"
            case ir.Offset():
                return f"({text(node.base)} + {text(node.index)} * {node.scale})"
            case ir.Typed():
                return f"({text(node.pointer)} to t{node.type})"
            case ir.Cast():
                return f"({text(node.pointer)} aligned to {node.alignment})"
            case ir.Load():
                return self._object(node.address)
            case ir.Store():
                return f"{self._object(node.address)} = {text(node.value)}"
            case ir.Update():
                return f"{self._object(node.address)} {node.operator}= {text(node.operand)}"
            case ir.Binary():
                return f"({text(node.left)} {node.operator} {text(node.right)})"
            case ir.Logical():
                return f"({text(node.left)} {'&&' if node.is_and else '||'} {text(node.right)})"
            case ir.Call():
                return f"{text(node.callee)}({self._listed(node.arguments)})"
            case ir.Launch():
                return f"launch {text(node.kernel)}({self._listed(node.arguments)})"
            case ir.Declare():
                return f"declare {self._object(ir.Local(node.index))}"
            case ir.Later():
                return f"later {text(node.body)}"
            case ir.Goto():
                return "stop" if node.label is None else f"goto L{node.label}"
            case ir.Label():
                return f"L{node.label}:"
        return f"{{{'; '.join(line.strip() for line in self.lines(node))}}}"
