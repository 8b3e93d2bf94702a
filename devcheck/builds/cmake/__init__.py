"""Works out what `cmake` would build with no options, on Linux. Nothing is run or written."""

from devcheck.builds.cmake.generation import CMakeBuild
from devcheck.builds.cmake.interpreter import Interpreter
from devcheck.builds.default_build import DefaultBuild
from devcheck.builds.reading import Reading


def read_project(reading: Reading) -> DefaultBuild:
    return CMakeBuild(Interpreter(reading).configure())
