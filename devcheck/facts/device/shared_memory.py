"""The shared memory that a piece of device code asks for."""

from devcheck.facts.device.bodies import Contents
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.model.assumptions import SharedVariable


def shared_variables(side: Side, contents: Contents) -> tuple[SharedVariable, ...]:
    """Those of a known, fixed size that some device code names."""
    if not side.invocation.has_chosen_gpu:
        return ()
    named = map(side.variable, contents.variables.values())
    return tuple(
        SharedVariable(c.usr_of(one.cursor), one.name, one.location, size)
        for one in named
        if "shared" in one.marks
        and (size := c.size_of(c.type_of(one.cursor))) > 0
        and not side.guesses.lie_behind(one.cursor)
    )
