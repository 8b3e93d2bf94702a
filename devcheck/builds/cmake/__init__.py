"""Works out what `cmake` would build on Linux. Nothing is run or written."""

from collections.abc import Mapping

from devcheck.builds.cmake.generation import CMakeBuild
from devcheck.builds.cmake.interpreter import Interpreter
from devcheck.builds.default_build import DefaultBuild
from devcheck.builds.reading import Reading


def read_project(reading: Reading, options: Mapping[str, str]) -> DefaultBuild:
    """`options` are those that `-D` would give."""
    return CMakeBuild(Interpreter(reading).configure(options))
