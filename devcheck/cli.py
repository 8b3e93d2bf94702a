"""The command line: arguments and exit codes."""

import errno
import os
import signal
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from io import RawIOBase, TextIOWrapper
from typing import NoReturn

from devcheck.engine.filtering import check_rule_names, relative
from devcheck.model.errors import ConfigurationError, UsageError
from devcheck.model.targets import DEFAULT_HOST, HOSTS
from devcheck.project.config import DEFAULT_TIMEOUT, Settings
from devcheck.project.config_keys import CHOICES, CommandLine
from devcheck.report.rules_page import explanation, rule_list
from devcheck.report.terminal import visible
from devcheck.rules import rule_named
from devcheck.version import __version__

CLEAN, FINDINGS, TROUBLE = 0, 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.
_ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


class _Section:
    """Options under one heading. One that is not given stays None, so that configuration counts."""

    def __init__(self, parser: ArgumentParser, title: str) -> None:
        self._add = parser.add_argument_group(title).add_argument

    def flag(self, names: str, help: str) -> None:
        self._add(*names.split(), action="store_const", const=True, help=help)

    def one(self, names: str, value: str, help: str, kind: type = str) -> None:
        self._add(*names.split(), metavar=value, type=kind, help=help)

    def many(self, names: str, value: str, help: str) -> None:
        self._add(*names.split(), metavar=value, action="append", help=help)


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="devcheck",
        usage="devcheck [OPTIONS] [PATH ...] [-- COMPILER FLAGS]",
        description="Find host/device misuse of types and memory in CUDA, HIP, OpenMP, SYCL and "
        "OpenCL.",
        epilog="Exit codes: 0 no error or warning, 1 findings, 2 devcheck could not do its job.",
        allow_abbrev=False,
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files and folders (default: .)")
    parser.add_argument("--version", action="version", version=f"devcheck {__version__}")

    add = _Section(parser, "how the code is built")
    add.many("-I --include-dir", "DIR", "search this folder for headers")
    add.many("-D --define", "NAME[=VALUE]", "define a macro")
    add.one("-p --compile-commands", "PATH", "a compile database or its folder")
    add.one("--language", "|".join(CHOICES["language"]), "overrides detection")
    add.many("--arch", "NAME", "a device (default: sm_80, gfx90a or spirv64, by language)")
    add.many("--host", "NAME", f"a host: {', '.join(HOSTS)} (default: {DEFAULT_HOST})")
    add.one("--cuda-compiler", "|".join(CHOICES["cuda-compiler"]), "who compiles CUDA")
    add.flag("--system-headers", "use the installed SDK and C++ library, not the built-in ones")
    add.flag("--unified-memory", "the device can use ordinary host memory")

    add = _Section(parser, "what to report")
    add.many("--select", "RULE", "report only these rules")
    add.many("--ignore", "RULE", "do not report these rules")
    add.many("--severity", "RULE=LEVEL", "report a rule as error, warning or info")
    add.many("--exclude", "PATTERN", "leave out these paths (gitignore syntax)")
    add.one("--baseline", "FILE", "report only the findings that this file does not list")
    add.flag("--strict", "fail on a file that is only partly understood")

    add = _Section(parser, "output")
    add.one("--format", "NAME", f"{', '.join(CHOICES['format'])} (default: text)")
    add.one("-o --output", "FILE", "write here, not to standard output")
    add.flag("-v --verbose", "say why files were partly understood, and where flags came from")

    add = _Section(parser, "running")
    add.one("-j --jobs", "N", "worker processes (default: all cores)", int)
    add.one(
        "--timeout", "SECONDS", f"the limit for each file (default: {DEFAULT_TIMEOUT:g})", float
    )
    add.flag("--no-cache", "neither read nor write the cache")
    add.one("--cache-dir", "DIR", "default: $DEVCHECK_CACHE_DIR, or the user's cache folder")
    add.one("--stdin-filename", "PATH", "check standard input as if it were this file")

    add = _Section(parser, "other actions")
    add.many("--port-to", "TARGET", "list what is new on a device, a host, or HOST/DEVICE")
    add.flag("--fix", "apply the safe fixes, then report what is left")
    add.flag("--diff", "print the safe fixes as a patch and change nothing")
    add.one("--write-baseline", "FILE", "record the present findings")
    add.one("--layout", "TYPE", "show a type's layout on each side")
    add.one("--explain", "RULE", "explain a rule")
    add.flag("--dump-summary", "print what was read from each unit, for debugging")
    add.flag("--list-rules", "list the rules")
    add.flag("--lsp", "run as a language server on standard input and output")
    # Many editors add this to any language server's command.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)
    return parser


def _parse(words: list[str]) -> Namespace:
    split = words.index("--") if "--" in words else len(words)
    parser = build_parser()
    args, unknown = parser.parse_known_intermixed_args(words[:split])
    if unknown:
        name = unknown[0].partition("=")[0]
        options = [f"--{key.replace('_', '-')}" for key in vars(args) if key != "stdio"]
        near = get_close_matches(name, options, 1, 0.7)
        hint = f"did you mean `{near[0]}`?" if near else "see --help; compiler flags go after `--`"
        raise UsageError(f"unknown option `{name}`; {hint}")
    args.compiler_flags = words[split + 1 :]
    args.severity = dict(pair.partition("=")[::2] for pair in args.severity or ())
    if args.diff:
        args.fix = None
    actions = (
        "port_to",
        "fix",
        "diff",
        "write_baseline",
        "layout",
        "dump_summary",
        "explain",
        "list_rules",
        "lsp",
    )
    chosen = [f"--{name.replace('_', '-')}" for name in actions if getattr(args, name) is not None]
    if len(chosen) > 1:
        raise UsageError(f"{chosen[0]} cannot be combined with {chosen[1]}")
    if "" in (*args.paths, args.output, args.stdin_filename, args.write_baseline, args.layout):
        raise UsageError("an argument is empty")  # Most likely an unset shell variable.
    if args.stdin_filename:
        if set(args.paths) - {"-", args.stdin_filename}:
            raise UsageError("--stdin-filename cannot be combined with other paths")
        args.paths = [args.stdin_filename]
    elif "-" in args.paths:
        raise UsageError("standard input needs a name: use --stdin-filename PATH")
    return args


def _run(args: Namespace) -> int:
    if args.explain is not None or args.list_rules:
        print(rule_list() if args.list_rules else explanation(rule_named(args.explain)), end="")
        return CLEAN
    options = {key: getattr(args, key) for key in CommandLine.__struct_fields__}
    configured = partial(Settings, args.paths, **options)
    if args.lsp:
        from devcheck.lsp.server import serve

        with suppress(ConfigurationError):  # The editor shows it, and the user can mend it there.
            check_rule_names(configured())
        serve(configured)
        return CLEAN
    check_rule_names(settings := configured())

    from devcheck.report.actions import Actions

    if args.stdin_filename and sys.stdin is None:
        raise UsageError("standard input is closed")
    buffers = {settings.paths[0]: sys.stdin.buffer.read()} if args.stdin_filename else {}
    job = Actions(settings, buffers, args.output)
    with job.guarding_inputs():
        if args.layout:
            verdict = job.layout(args.layout)
        elif args.dump_summary:
            verdict = job.dump_summary()
        elif args.write_baseline:
            verdict = job.write_baseline(args.write_baseline)
        else:
            verdict = job.diff() if args.diff else job.fix() if args.fix else job.check()
    return TROUBLE if verdict.failed else FINDINGS if verdict.found else CLEAN


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = _run(_parse(list(sys.argv[1:] if argv is None else argv)))
        sys.stdout.flush()
    except UsageError as error:
        print(f"devcheck: error: {visible(relative(str(error)))}", file=sys.stderr)
        return TROUBLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output again as it exits, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        reason = "standard output is closed" if error.errno == errno.EBADF else str(error)
        print(f"devcheck: error: {visible(reason)}", file=sys.stderr)
        return TROUBLE
    return code


class _Terminated(BaseException):
    """Unwinds the run as Ctrl-C does, which ends its workers and removes its temporary files."""


def _terminate(number: int, _frame: object) -> NoReturn:
    for one in _ENDING:
        signal.signal(one, signal.SIG_IGN)
    raise _Terminated(number)


def _secure_streams() -> None:
    """Every write of a result either happens whole or raises."""
    if sys.stdout is None:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 1)
    if sys.stdout is None or isinstance(sys.stdout.buffer, RawIOBase):
        # An unbuffered stream may take a part of what it is given, and say nothing.
        encoding = sys.stdout and sys.stdout.encoding
        sys.stdout = open(1, "w", encoding=encoding, closefd=False)  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115


def run() -> NoReturn:
    """The command. Tearing the interpreter down would take a tenth of a short run."""
    _secure_streams()
    for number in _ENDING:
        if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has the hang-up ignored.
            signal.signal(number, _terminate)
    try:
        code = main()
    except _Terminated as ending:
        code = 128 + ending.args[0]
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(code)
