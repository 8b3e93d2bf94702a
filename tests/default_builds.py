"""Reading the default build of a folder, and putting compiles in a form that is easy to compare."""

import os

from devcheck.builds.search import BuildFiles
from tests.command import write


def build_files(folder, files):
    write(folder, files)
    return BuildFiles({}, lambda _: str(folder))


def compiles(folder, files, source):
    """The source is made too, if `files` lacks it."""
    path = str(folder / source)
    builds = build_files(folder, {source: ""} | files).compiling(path)
    return [one for found in builds for one in found.compiles[path]]


def words(found, folder):
    """A compile's flags and architectures, with the folder's paths made relative."""
    flags = (*found.flags.device_flags, *found.flags.arch)
    return [flag.replace(f"{folder}{os.sep}", "").replace(str(folder), ".") for flag in flags]


def flags(folder, files, source="k.cu"):
    return [" ".join(words(one, folder)) for one in compiles(folder, files, source)]
