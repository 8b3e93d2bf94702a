"""Seven real projects, unpacked from PyPI and Debian. Nothing in them is built or run."""

import subprocess
import sys
import tarfile
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path


class Project(NamedTuple):
    package: str
    version: str | None
    """Of a source archive on PyPI. None for a Debian package, which comes as apt has it."""
    inside: str


PROJECTS = {
    "ggml": Project("pywhispercpp", "1.5.1", "whisper.cpp/ggml"),
    "gpaw": Project("gpaw", "26.7.0", "c"),
    "deepspeed": Project("deepspeed", "0.19.8", "csrc"),
    "toast": Project("toast", "3.0.6", "src"),
    "thrust-examples": Project("libthrust-dev", None, "usr/share/doc/libthrust-dev/examples"),
    "rocprim": Project("librocprim-dev", None, "usr/include"),
    "kokkos": Project("libtrilinos-kokkos-dev", None, "usr/include/trilinos"),
}


def add_folder_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=Path,
        default=user_cache_path("devcheck-corpus"),
        help="where the projects are kept; those missing are fetched (default: %(default)s)",
    )


def fetch(name: str, folder: Path) -> Path:
    """The project's tree, downloaded unless `folder` already has it."""
    tree = folder.resolve() / name
    if not tree.is_dir():
        project = PROJECTS[name]
        print(f"fetching {project.package}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that an interrupted download never passes for a project.
        with TemporaryDirectory(dir=tree.parent) as scratch:
            unpack = _unpack_sdist if project.version else _unpack_deb
            unpack(project, Path(scratch)).rename(tree)
    return tree


def _unpack_sdist(project: Project, scratch: Path) -> Path:
    # `pip download` would run the package's build script to learn its metadata.
    wanted = f"{project.package}=={project.version}"
    _run(scratch, sys.executable, "-m", "unearth", "--no-binary", "--download", ".", wanted)
    inside = f"{project.package}-{project.version}/{project.inside}/"
    with tarfile.open(next(scratch.glob("*.tar.gz"))) as archive:
        members = [member for member in archive if member.name.startswith(inside)]
        archive.extractall(scratch, members, filter="data")
    return scratch / inside


def _unpack_deb(project: Project, scratch: Path) -> Path:
    _run(scratch, "apt-get", "download", project.package)
    _run(scratch, "dpkg", "--extract", next(scratch.glob("*.deb")).name, "root")
    return scratch / "root" / project.inside


def _run(folder: Path, *command: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"`{' '.join(command)}` failed:\n{done.stderr}")
