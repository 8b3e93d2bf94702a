"""Settings: the command line over the nearest configuration file."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict, replace

from devcheck.model.errors import ConfigurationError, UsageError
from devcheck.model.options import Options
from devcheck.model.paths import absolute, normal
from devcheck.project.config_keys import CommandLine, Configuration, FileKeys, Format, read_keys
from devcheck.project.discovery import is_below
from devcheck.text import disk
from devcheck.text.encoding import decode
from devcheck.text.files import read_file

CONFIGURATION_FILES = ("devcheck.toml", "pyproject.toml")
DEFAULT_TIMEOUT = 120.0
MAX_CONFIGURED_TIMEOUT = 600.0
"""A checked tree is untrusted: only the command line can allow more."""

_PATH_FLAG = re.compile(r"(-I|-isystem|-iquote|-idirafter|-include|-imacros|@)(.*)")


class _Found(NamedTuple):
    path: str
    keys: Configuration

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path)


class Settings:
    """Every option of a run. `paths` are those to check; `options` are the long options."""

    def __init__(self, paths: Sequence[str] = (), /, **options: object) -> None:
        given = {k.replace("_", "-"): value for k, value in options.items() if value is not None}
        self._given = own = read_keys(given, CommandLine)
        self._cwd = os.getcwd()
        self._nearest: dict[str, _Found | None] = {}
        self.paths = list(map(absolute, paths)) or [self._cwd]

        # What holds for the whole run comes from the configuration that all its paths share.
        found = self._configuration(os.path.commonpath(self.paths))
        shared = found.keys if found else Configuration()
        self.jobs: int = own.jobs or min(shared.jobs or _cores(), _cores())
        self.timeout: float = own.timeout or shared.timeout or DEFAULT_TIMEOUT
        self.format: Format = own.format or shared.format or "text"
        self.port_to: tuple[str, ...] = own.port_to
        self.verbose: bool = own.verbose or shared.verbose
        no_cache = own.no_cache or (shared.no_cache and not own.cache_dir)
        self.cache_dir: str | None = None if no_cache else _cache_folder(own.cache_dir)

    @property
    def identity(self) -> object:
        """All that decides the findings, apart from what lies on the disk."""
        return self._cwd, self.paths, replace(self._given, format=None, jobs=None)

    def changed(self, **options: object) -> "Settings":
        """The command line with some other options, over the configuration as it is now."""
        given = {key: value for key, value in options.items() if value is not None}
        return Settings(self.paths, **asdict(self._given) | given)

    def for_path(self, path: str) -> Options:
        options = Options()
        for keys, folder in self._layers(path):
            options = _overlaid(options, keys, folder)
        return options

    def is_strict(self, path: str) -> bool:
        said = [keys.strict for keys, _ in self._layers(path) if keys.strict is not None]
        return bool(said) and said[-1]

    def baseline_for(self, path: str) -> str | None:
        if self._given.baseline:
            return _absolute(self._cwd, self._given.baseline)
        found = self._configuration(os.path.dirname(path))
        if found and found.keys.baseline:
            return _absolute(found.folder, found.keys.baseline)
        return None

    def excludes(self, path: str, is_dir: bool = False) -> bool:
        if self._given.exclude:
            # Outside the working folder, patterns start at the folder that was named.
            folders = (self._cwd, *self.paths, os.path.dirname(path))
            base = next(f for f in folders if f == os.path.dirname(path) or is_below(path, f))
            if _matches(self._given.exclude, base, path, is_dir):
                return True
        found = self._configuration(os.path.dirname(path))
        return found is not None and _matches(found.keys.exclude, found.folder, path, is_dir)

    def rule_names(self) -> Iterator[tuple[str, str | None]]:
        """Each rule name met so far, with the configuration file that holds it, if any."""
        layers: list[tuple[FileKeys, str | None]] = [(self._given, None)]
        for found in {f.path: f for f in self._nearest.values() if f}.values():
            layers += [(keys, found.path) for keys in (found.keys, *found.keys.overrides)]
        for keys, origin in layers:
            for name in (*keys.select, *keys.ignore, *keys.severity):
                yield name, origin

    def _layers(self, path: str) -> Iterator[tuple[FileKeys, str]]:
        """From weakest to strongest, each with the folder that its paths start at."""
        if found := self._configuration(os.path.dirname(path)):
            yield found.keys, found.folder
            for override in found.keys.overrides:
                if _matches(override.paths, found.folder, path):
                    yield override, found.folder
        yield self._given, self._cwd

    def _configuration(self, folder: str) -> _Found | None:
        if folder not in self._nearest:
            parent = os.path.dirname(folder)
            found = _load(folder)
            if found is None and parent != folder:
                found = self._configuration(parent)
            self._nearest[folder] = found
        return self._nearest[folder]


def _load(folder: str) -> _Found | None:
    for name in CONFIGURATION_FILES:
        path = os.path.join(folder, name)
        try:
            if disk.is_file(path) and (table := _table(path)) is not None:
                keys = read_keys(table, Configuration)
                _check_limits(keys)
                return _Found(path, keys)
        except OSError as error:
            raise ConfigurationError(f"{path}: {error.strerror}") from None
        except UsageError as error:
            raise ConfigurationError(f"{path}: {error}") from None
    return None


def _table(path: str) -> dict[str, object] | None:
    text = decode(read_file(path))
    shared_file = os.path.basename(path) == "pyproject.toml"
    if shared_file and "devcheck" not in text.replace("\0", ""):
        return None  # It need not even be valid: trees hold templates and other tools' fixtures.
    import tomllib

    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"not valid TOML in UTF-8: {error}") from None
    match table:
        case {"tool": {"devcheck": dict(own)}} if shared_file:
            return own
        case {"tool": {"devcheck": _}}:
            place = "must be a table" if shared_file else "belongs in pyproject.toml; remove it"
            raise UsageError(f"`[tool.devcheck]` {place}")
    return None if shared_file else table


def _check_limits(keys: Configuration) -> None:
    if keys.timeout and keys.timeout > MAX_CONFIGURED_TIMEOUT:
        raise UsageError(f"`timeout` is at most {MAX_CONFIGURED_TIMEOUT:g} here; use --timeout")
    for patterns in (keys.exclude, *(override.paths for override in keys.overrides)):
        if patterns:
            _matcher(patterns)


def _overlaid(below: Options, keys: FileKeys, folder: str) -> Options:
    database = keys.compile_commands and _absolute(folder, keys.compile_commands)
    system_headers = below.system_headers if keys.system_headers is None else keys.system_headers
    return replace(
        below,
        # The first folder and the last definition win, as for a compiler.
        include_dirs=(*(_absolute(folder, d) for d in keys.include_dir), *below.include_dirs),
        defines=below.defines + keys.define,
        compiler_flags=(*below.compiler_flags, *_anchored(keys.compiler_flags, folder)),
        compile_commands=database or below.compile_commands,
        language=keys.language or below.language,
        arch=keys.arch or below.arch,
        host=keys.host or below.host,
        cuda_compiler=keys.cuda_compiler or below.cuda_compiler,
        system_headers=system_headers,
        unified_memory=below.unified_memory if keys.unified_memory is None else keys.unified_memory,
        select=keys.select or below.select,
        ignore=(*(rule for rule in below.ignore if rule not in keys.select), *keys.ignore),
        severity=below.severity | keys.severity,
    )


def _anchored(words: Sequence[str], folder: str) -> Iterator[str]:
    """Compiler flags that name the same files from any working folder."""
    remaining = iter(words)
    for word in remaining:
        if not (match := _PATH_FLAG.fullmatch(word)):
            yield word
            continue
        flag, joined = match.groups()
        name = joined or next(remaining, "")
        # `-include x.h` also searches the include path, so a name that is not here stays as it is.
        if name and disk.exists(path := _absolute(folder, name)):
            name = path
        yield from [flag + name] if joined or not name else [flag, name]


def _absolute(folder: str, path: str) -> str:
    return normal(os.path.join(folder, path))


def _matches(patterns: tuple[str, ...], folder: str, path: str, is_dir: bool = False) -> bool:
    if not patterns:
        return False
    return _matcher(patterns)(os.path.relpath(path, folder) + ("/" if is_dir else ""))


@cache
def _matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    try:
        # Shells complete `./name`, which in gitignore syntax would match nothing.
        return GitIgnoreSpec.from_lines(re.sub(r"^\./", "/", p) for p in patterns).match_file
    except (ValueError, re.error) as error:
        raise UsageError(f"bad path pattern: {error}") from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _cache_folder(chosen: str | None) -> str:
    if chosen := chosen or os.environ.get("DEVCHECK_CACHE_DIR"):
        return os.path.abspath(chosen)
    from platformdirs import user_cache_dir

    return user_cache_dir("devcheck")
