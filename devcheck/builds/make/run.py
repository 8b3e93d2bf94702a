"""Works out what `make` would run with no options, in an empty environment. Nothing is run."""

from devcheck.builds.default_build import DefaultBuild
from devcheck.builds.make.calls import Call, calls_in
from devcheck.builds.make.goals import Goals
from devcheck.builds.make.makefile import Makefile
from devcheck.builds.make.products import products_of
from devcheck.builds.reading import Reading


def read_makefile(reading: Reading, call: Call) -> tuple[DefaultBuild, list[Call]]:
    """With the calls of `make` in its recipes."""
    makefile = Makefile(reading, call)
    commands = []
    calls: list[Call] = []
    for invocation in Goals(makefile, reading).invocations(call.goals):
        commands.append(invocation)
        calls += calls_in(invocation, call, makefile.exported)
    return products_of(commands, reading, makefile.expander.is_open), list(dict.fromkeys(calls))
