"""Times devcheck beside clang (HIP) and nvcc (CUDA), on the same files in the same run.

Each time is that of a whole process, by the wall clock unless its row says otherwise. The compilers
are timed on seeded samples.
"""

import os
import shutil
import tarfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks import samples
from benchmarks.editor import time_edits
from benchmarks.measure import DEVCHECK, Run, devcheck, print_table, run
from benchmarks.projects import add_folder_option, fetch

CLANG = ("clang++-19", "--rocm-path=/usr", "--offload-arch=gfx90a", "-nogpulib", "-fsyntax-only")
NVCC = ("nvcc", "-std=c++17", "-arch=sm_80", "--extended-lambda", "-c")
HEADINGS = ("Work", "devcheck", "Peak memory", "Against", "Ratio", "Target")
SMALL_FILES = 60
SEED = 1
RELEASE = "e07d2af"

Row = tuple[str, ...]


class Bench:
    """Each row's method. Rows that need the same measurement share it."""

    def __init__(self, args: Namespace, scratch: Path) -> None:
        self._args = args
        self._scratch = scratch
        self._small = samples.write_files(scratch / "small", SMALL_FILES)
        self._sample = Random(SEED).sample(self._small, args.clang_sample)
        self._small_cache = self._new_folder()
        self._ggml_cache = self._new_folder()
        self._edits = iter(range(1, 10**6))

    def cold(self) -> Iterator[Row]:
        each = self._small_run._replace(seconds=self._small_run.seconds / SMALL_FILES)
        work = f"{SMALL_FILES} small HIP files, empty cache, one core: each file"
        yield _faster(work, each, f"clang, mean of {len(self._sample)}", _mean(self._clang), 10)

    def edit(self) -> Iterator[Row]:
        path, _ = self._sample[0], self._small_run  # That run fills the cache.
        original = path.read_text()
        for work, argument in (("that file", path.name), (f"all {SMALL_FILES}", ".")):
            runs = []
            for _repeat in range(self._args.repeats):
                path.write_text(samples.edited(original, next(self._edits)))
                runs.append(_clean(devcheck(path.parent, self._small_cache, argument)))
            work = f"One of them edited, whole process, checking {work}"
            yield _faster(work, _median(runs), "clang on that file", self._clang_on_one, 5)
        path.write_text(original)

    def editor(self) -> Iterator[Row]:
        answer = time_edits(self._sample[0], self._new_folder(), self._args.repeats)
        work = "An edit to it, answered by the language server"
        yield _faster(work, answer, "clang on that file", self._clang_on_one, 10)

    def workers(self) -> Iterator[Row]:
        two = _clean(devcheck(self._small[0].parent, self._new_folder(), "-j2"))
        if two.output != self._small_run.output:
            raise SystemExit("two workers gave another report than one")
        work = f"The {SMALL_FILES} files, empty cache, two workers"
        yield _faster(work, two, "one worker", self._small_run, 1.7)

    def files(self) -> Iterator[Row]:
        yield self._tenfold("files", 20, samples.write_files)

    def functions(self) -> Iterator[Row]:
        work = "kernels in one file"
        yield self._tenfold(work, 200, lambda folder, n: samples.write_files(folder, 1, n))

    def growth(self) -> Iterator[Row]:
        yield self._tenfold("headers of one name", 100, samples.write_namesakes)
        yield self._tenfold("calls in a chain, each with a finding", 1000, samples.write_chain)
        yield self._tenfold("units in one program", 100, samples.write_program)

    def ggml_editor(self) -> Iterator[Row]:
        units = sorted(self._ggml.glob("src/ggml-cuda/**/*.cu"))
        chosen = Random(SEED).sample(units, self._args.nvcc_sample)
        flags = ("-Iinclude", "-Isrc", "-o", self._scratch / "unit.o")
        nvcc = _mean([run([*NVCC, *flags, unit], self._ggml) for unit in chosen])
        timed = partial(time_edits, cache=self._ggml_cache, edits=5, top=self._ggml)
        ours, names = _mean(list(map(timed, chosen))), ", ".join(unit.stem for unit in chosen)
        work = f"An edit in the editor, mean of {len(chosen)} ggml units ({names})"
        yield _faster(work, ours, "nvcc on the same", nvcc, 30)
        header = timed(self._ggml / "src/ggml-cuda/common.cuh")
        ratio = f"{header.seconds / ours.seconds:.1f} times the time"
        work = "First findings after an edit to `common.cuh`"
        yield _row(work, header, "an edit to a unit", ours, ratio, "at most 2")

    def ggml_before(self) -> Iterator[Row]:
        """It needs the repository's history. Version 1.0 fails on CMake files here, at no cost."""
        archive = run(["git", "archive", RELEASE, "devcheck"], Path(__file__).parent.parent).output
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(old := self._new_folder(), filter="data")
        command = ["env", f"PYTHONPATH={old}", *DEVCHECK, f"--cache-dir={self._new_folder()}"]
        before = run([*command, "-j1", "src/ggml-cuda"], self._ggml, (0, 1, 2))
        ours, theirs = (one._replace(seconds=one.cpu_seconds) for one in (self._ggml_run, before))
        ratio = f"{ours.seconds / theirs.seconds:.2f} of the time"
        work = "ggml's CUDA code, empty cache, one core, CPU time"
        yield _row(work, ours, "version 1.0", theirs, ratio, "at most 0.5")

    def ggml_again(self) -> Iterator[Row]:
        first = self._ggml_run
        later = [devcheck(self._ggml, self._ggml_cache, "src/ggml-cuda") for _ in range(3)]
        if any(again.output != first.output for again in later):
            raise SystemExit("the cache changed ggml's report")
        work = "All of ggml's CUDA code again, nothing changed"
        yield _faster(work, _median(later), "the first run", first, 100)

    @cached_property
    def _ggml_run(self) -> Run:
        return devcheck(self._ggml, self._ggml_cache, "-j1", "src/ggml-cuda")

    @cached_property
    def _small_run(self) -> Run:
        return _clean(devcheck(self._small[0].parent, self._small_cache, "-j1"))

    @cached_property
    def _clang(self) -> list[Run]:
        return [run([*CLANG, path], path.parent) for path in self._sample]

    @cached_property
    def _clang_on_one(self) -> Run:
        return _median([run([*CLANG, self._sample[0]], self._scratch) for _ in range(3)])

    @cached_property
    def _ggml(self) -> Path:
        return fetch("ggml", self._args.folder)

    def _tenfold(self, what: str, count: int, write: Callable[[Path, int], list[Path]]) -> Row:
        """With the headers already precompiled, since that fixed cost would flatter the ratio."""
        cache = self._new_folder()

        def timed(size: int) -> Run:
            write(tree := self._new_folder() / "tree", size)
            result = devcheck(tree, cache, "-j1")
            return _clean(result, findings=size if write is samples.write_chain else 0)

        timed(count)  # Results are cached by path, so the next trees reuse only the headers.
        few, many = timed(count), timed(10 * count)
        ratio = f"{many.seconds / few.seconds:.1f} times the time"
        return _row(f"{10 * count} {what}, one core", many, f"{count}", few, ratio, "at most 12")

    def _new_folder(self) -> Path:
        return Path(mkdtemp(dir=self._scratch))


ROWS: dict[str, tuple[Callable[[Bench], Iterator[Row]], str | None]] = {
    "cold": (Bench.cold, CLANG[0]),
    "edit": (Bench.edit, CLANG[0]),
    "editor": (Bench.editor, CLANG[0]),
    "workers": (Bench.workers, None),
    "files": (Bench.files, None),
    "functions": (Bench.functions, None),
    "growth": (Bench.growth, None),
    "ggml-before": (Bench.ggml_before, "git"),
    "ggml-again": (Bench.ggml_again, None),
    "ggml-editor": (Bench.ggml_editor, NVCC[0]),
}
"""Each row, with the compiler that it needs."""


def _clean(result: Run, findings: int = 0) -> Run:
    """A run that understood less than everything would be fast for the wrong reason."""
    report = result.report
    lost = [f for f in report.files if f.status != "checked" or f.kernels_understood < f.kernels]
    if lost or len(report.diagnostics) != findings:
        raise SystemExit(f"a generated tree was misread: {[*lost, *report.diagnostics][:1]}")
    return result


def _mean(runs: Sequence[Run]) -> Run:
    return Run(mean(one.seconds for one in runs), max(one.megabytes for one in runs))


def _median(runs: Sequence[Run]) -> Run:
    return _mean(runs)._replace(seconds=median(one.seconds for one in runs))


def _faster(work: str, ours: Run, other: str, theirs: Run, target: float) -> Row:
    ratio = f"{theirs.seconds / ours.seconds:.1f} times as fast"
    return _row(work, ours, other, theirs, ratio, f"{target:g}")


def _row(work: str, ours: Run, other: str, theirs: Run, ratio: str, target: str) -> Row:
    against = f"{other}: {theirs.seconds:.2f} s, {theirs.megabytes} MB"
    return work, f"{ours.seconds:.2f} s", f"{ours.megabytes} MB", against, ratio, target


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    for flag, default, text in (
        ("--clang-sample", 10, "small files that clang is timed on"),
        ("--nvcc-sample", 6, "ggml units that nvcc and devcheck are timed on"),
        ("--repeats", 9, "edits, of which the median counts"),
    ):
        parser.add_argument(flag, type=int, default=default, help=f"{text} (default: {default})")
    add_folder_option(parser)
    args = parser.parse_args()
    names = args.rows or list(ROWS)
    for name in names:
        if name not in ROWS:
            parser.error(f"unknown row `{name}`; known: {', '.join(ROWS)}")
        if (compiler := ROWS[name][1]) and not shutil.which(compiler):
            parser.error(f"the row `{name}` needs {compiler}")
    print(f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}, seed {SEED}\n")
    with TemporaryDirectory() as scratch:
        bench = Bench(args, Path(scratch))
        print_table(HEADINGS, (row for name in names for row in ROWS[name][0](bench)))


if __name__ == "__main__":
    main()
