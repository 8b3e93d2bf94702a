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
    return [one for found in builds for one in found.compiles_of(path)]


def programs(folder, files):
    """Each one's name, its sources, and whether those are all."""
    (found,) = build_files(folder, files).compiling(str(folder / "k.cu"))
    every = (one for path in found.build.sources() for one in found.compiles_of(path))
    return sorted(
        {
            (one.name, *sorted(os.path.basename(c.path) for c in one.compiles), one.is_complete)
            for part in every
            for one in found.programs_with(part)
        }
    )


def words(found, folder):
    """A compile's flags and architectures, with the folder's paths made relative."""
    flags = (*found.flags.device_flags, *found.flags.arch)
    return [flag.replace(f"{folder}{os.sep}", "").replace(str(folder), ".") for flag in flags]


def flags(folder, files, source="k.cu"):
    return [" ".join(words(one, folder)) for one in compiles(folder, files, source)]
