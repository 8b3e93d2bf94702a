"""The rules. Any module here that defines `RULE` is one; nothing else registers it."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from devcheck.model.errors import unknown_name
from devcheck.rules.rule import Rule


@cache
def all_rules() -> dict[str, Rule]:
    modules = (import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__))
    return {module.RULE.name: module.RULE for module in modules if hasattr(module, "RULE")}


def rule_named(name: str) -> Rule:
    if name not in all_rules():
        raise unknown_name("rule", name, all_rules())
    return all_rules()[name]
