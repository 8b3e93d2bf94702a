"""Arithmetic wider than `double` in device IR, for the rules `long-double` and `float128`."""

from collections.abc import Iterator

from devcheck.model.builds import Build
from devcheck.model.findings import Diagnostic
from devcheck.model.targets import find_device
from devcheck.rules.rule import Rule


def wide_arithmetic(rule: Rule, build: Build, ir_type: str) -> Iterator[Diagnostic]:
    """One finding for each emitted function that computes in `x86_fp80` or `fp128`."""
    if not (module := build.module):
        return
    exported = (symbol for symbol in module.symbols.values() if symbol.is_exported)
    # A chain from a kernel tells the most, where there is one.
    users = module.reached(*exported) | module.reached(*module.kernels)
    for name in users:
        function = module.symbols[name]
        if ir_type not in function.wide:
            continue
        device = find_device(function.cpu or "")
        if ir_type == "fp128" and device and "__float128" not in device.lacks:
            continue
        yield rule.finding(
            function.wide[ir_type],
            f"`{name}` computes in `{ir_type}`, for which {function.cpu or 'the device'} "
            "has no instructions, so code generation fails",
            help="use `double` in the source of this function, or keep it off the device",
            subject=name,
            notes=module.chain(users, name),
        )
