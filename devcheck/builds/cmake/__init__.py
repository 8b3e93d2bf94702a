"""Works out what `cmake` would build with no options, on Linux. Nothing is run or written."""

from devcheck.builds.cmake.generation import generate
from devcheck.builds.cmake.interpreter import Interpreter
from devcheck.builds.reading import Reading
from devcheck.model.builds import DefaultBuild


def read_project(reading: Reading) -> DefaultBuild:
    return generate(Interpreter(reading).configure())
