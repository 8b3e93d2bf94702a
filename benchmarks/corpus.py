"""Runs devcheck on seven real projects, with no options and an empty cache."""

from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import devcheck, print_table
from benchmarks.projects import PROJECTS, add_folder_option, fetch

HEADINGS = (
    "Project",
    "Files checked",
    "Partly",
    "Failed",
    "Findings",
    "Kernels understood",
    "Time",
    "Peak memory",
)


def measure(name: str, folder: Path, reports: Path | None) -> tuple[object, ...]:
    with TemporaryDirectory() as cache:
        run = devcheck(fetch(name, folder), Path(cache), allowed=(0, 1, 2))
    if not run.output:
        raise SystemExit(f"devcheck gave no report for {name}")
    if reports:
        reports.mkdir(parents=True, exist_ok=True)
        (reports / f"{name}.json").write_bytes(run.output)
    report = run.report
    files = Counter(file.status for file in report.files)
    kernels = sum(file.kernels for file in report.files)
    understood = sum(file.kernels_understood for file in report.files)
    share = f" ({understood / kernels:.1%})" if kernels else ""
    return (
        name,
        files["checked"] + files["partial"],
        files["partial"],
        files["failed"],
        len(report.diagnostics),
        f"{understood} of {kernels}{share}",
        f"{run.seconds:.0f} s",
        f"{run.megabytes} MB",
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.corpus", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PROJECT", help=", ".join(PROJECTS))
    parser.add_argument("--reports", type=Path, help="a folder for each project's JSON report")
    add_folder_option(parser)
    args = parser.parse_args()
    if unknown := set(args.names) - set(PROJECTS):
        parser.error(f"unknown project: {', '.join(sorted(unknown))}")
    names = args.names or PROJECTS
    print_table(HEADINGS, (measure(name, args.folder, args.reports) for name in names))


if __name__ == "__main__":
    main()
