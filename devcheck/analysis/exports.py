"""What a unit's functions lead to, which tells the engine whether their callers need the unit."""

from devcheck.analysis.link import LinkedModule, Linker
from devcheck.model.links import Exports, Question
from devcheck.model.summary import Summary

_MOST_CALLEES = 200


def exports_of(summary: Summary) -> Exports:
    facts = summary.compilations[0]
    module = Linker(facts.targets[0]).add(summary, facts).host
    holders = {field.symbol for field in module.ir.fields}
    holders |= {variable.symbol for variable in module.ir.globals if variable.holds_pointers}
    found: Exports = {}
    for index, function in enumerate(module.ir.functions):
        if function.symbol and function.body:
            result = None if function.result is None else function.variables[function.result]
            is_getter = result and result.sort == "pointer" and holders.intersection(function.reads)
            overloads = found.get(function.name, ())
            if function.offloads or is_getter or overloads is None:
                found[function.name] = None
            else:
                found[function.name] = (*overloads, *_further(module, index))
    return found


def _further(module: LinkedModule, start: int) -> list[Question]:
    functions, reached = module.ir.functions, {start: None}
    for index in (pending := [start]):
        fresh = [callee for callee in functions[index].calls if callee not in reached]
        reached |= dict.fromkeys(fresh)
        pending += fresh if len(pending) < _MOST_CALLEES else ()
    undefined = (n for n in reached if functions[n].symbol and not functions[n].body)
    return [module.question(n, "offloading") for n in undefined if not functions[n].is_library]
