"""Times devcheck beside clang (HIP) and nvcc (CUDA), on the same files in the same run.

Every time is that of a whole process, by the wall clock. The compilers are timed on seeded samples.
"""

import os
import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks import samples
from benchmarks.editor import time_edits
from benchmarks.measure import Run, devcheck, print_table, run
from benchmarks.projects import add_folder_option, fetch

CLANG = ("clang++-19", "--rocm-path=/usr", "--offload-arch=gfx90a", "-nogpulib", "-fsyntax-only")
NVCC = ("nvcc", "-std=c++17", "-arch=sm_80", "--extended-lambda", "-c")
HEADINGS = ("Work", "devcheck", "Peak memory", "Against", "Ratio", "Target")
SMALL_FILES = 60
SEED = 1

Row = tuple[str, ...]


class Bench:
    """Each row's method. Rows that need the same measurement share it."""

    def __init__(self, args: Namespace, scratch: Path) -> None:
        self._args = args
        self._scratch = scratch
        self._small = samples.write_files(scratch / "small", SMALL_FILES)
        self._sample = Random(SEED).sample(self._small, args.clang_sample)
        self._small_cache = self._new_folder()
        self._edits = iter(range(1, 10**6))

    def cold(self) -> Iterator[Row]:
        each = self._small_run._replace(seconds=self._small_run.seconds / SMALL_FILES)
        work = f"{SMALL_FILES} small HIP files, empty cache, one core: each file"
        yield _faster(work, each, f"clang, mean of {len(self._sample)}", _mean(self._clang), 8)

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

    def ggml(self) -> Iterator[Row]:
        units = sorted(self._ggml.glob("src/ggml-cuda/**/*.cu"))
        chosen = Random(SEED).sample(units, self._args.nvcc_sample)
        flags = ("-Iinclude", "-Isrc", "-o", self._scratch / "unit.o")
        nvcc = [run([*NVCC, *flags, unit], self._ggml) for unit in chosen]
        ours = devcheck(self._ggml, self._new_folder(), "-j1", *map(str, chosen))
        names = ", ".join(unit.stem for unit in chosen)
        work = f"{len(chosen)} of ggml's {len(units)} CUDA units ({names}), empty cache, one core"
        total = _mean(nvcc)._replace(seconds=sum(one.seconds for one in nvcc))
        yield _faster(work, ours, "nvcc on the same", total, 8)

    def ggml_again(self) -> Iterator[Row]:
        cache = self._new_folder()
        first, *later = (devcheck(self._ggml, cache, "src/ggml-cuda") for _ in range(4))
        if any(again.output != first.output for again in later):
            raise SystemExit("the cache changed ggml's report")
        work = "All of ggml's CUDA code again, nothing changed"
        yield _faster(work, _median(later), "the first run", first, 50)
        work = "That first run, on every core: the largest worker"
        yield work, f"{first.seconds:.2f} s", f"{first.megabytes} MB", "", "", "under 1,024 MB"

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
            paths = write(self._new_folder() / "tree", size)
            return _clean(devcheck(paths[0].parent, cache, "-j1"))

        timed(10 * count)  # Results are cached by path, so the next trees reuse only the headers.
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
    "ggml": (Bench.ggml, NVCC[0]),
    "ggml-again": (Bench.ggml_again, None),
}
"""Each row, with the compiler that it needs."""


def _clean(result: Run) -> Run:
    """A run that understood less than everything would be fast for the wrong reason."""
    report = result.report
    lost = [f for f in report.files if f.status != "checked" or f.kernels_understood < f.kernels]
    if wrong := [*report.diagnostics, *lost]:
        raise SystemExit(f"a generated file was not found clean: {wrong[0]}")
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
