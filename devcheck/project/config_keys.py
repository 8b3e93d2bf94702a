"""The keys of a configuration file and of the command line, and their validation."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from devcheck.model.errors import UsageError, unknown_name
from devcheck.model.findings import Severity
from devcheck.model.options import CudaCompiler, Language
from devcheck.model.targets import devices_named, host_named, split_target

Format = Literal["text", "concise", "json", "sarif", "github", "gitlab", "markdown"]
Text = Annotated[str, Meta(min_length=1, pattern=r"^[^\x00]*$")]
Texts = tuple[Text, ...]

CHOICES = {
    "language": get_args(Language),
    "cuda-compiler": get_args(CudaCompiler),
    "format": get_args(Format),
}
_NAME_LISTS = ("arch", "host", "port-to", "select", "ignore")
_LISTS = (*_NAME_LISTS, "include-dir", "define", "compiler-flags", "exclude", "paths")
_COMMAND_LINE_ONLY = (
    *("cache-dir", "port-to", "output", "fix", "diff", "write-baseline"),
    *("stdin-filename", "explain", "list-rules", "layout", "dump-summary", "lsp"),
)


class FileKeys(Struct, frozen=True, kw_only=True, rename="kebab", forbid_unknown_fields=True):
    """What can differ from file to file."""

    include_dir: Annotated[Texts, Meta(description="Folders to search for headers.")] = ()
    define: Annotated[Texts, Meta(description="Macros, as NAME or NAME=VALUE.")] = ()
    compiler_flags: Annotated[Texts, Meta(description="What would follow `--`.")] = ()
    compile_commands: Annotated[Text | None, Meta(description="A compile database.")] = None
    language: Annotated[Language | None, Meta(description="Overrides detection.")] = None
    arch: Annotated[Texts, Meta(description="Device architectures.")] = ()
    host: Annotated[Texts, Meta(description="Host platforms.")] = ()
    cuda_compiler: Annotated[CudaCompiler | None, Meta(description="Who compiles CUDA.")] = None
    system_headers: Annotated[bool | None, Meta(description="Use the installed SDK.")] = None
    unified_memory: Annotated[bool | None, Meta(description="The device can use host memory.")] = (
        None
    )
    select: Annotated[Texts, Meta(description="Report these rules alone.")] = ()
    ignore: Annotated[Texts, Meta(description="Do not report these rules.")] = ()
    severity: Annotated[dict[str, Severity], Meta(description="Severities, by rule.")] = {}
    strict: Annotated[bool | None, Meta(description="Fail on a partly understood file.")] = None


class Override(FileKeys, frozen=True, kw_only=True):
    """Keys for some paths alone."""

    paths: Annotated[Texts, Meta(description="Patterns in gitignore syntax.")]


class RunKeys(FileKeys, frozen=True, kw_only=True):
    """What both a configuration file and the command line can set."""

    exclude: Annotated[Texts, Meta(description="Paths to leave out, in gitignore syntax.")] = ()
    baseline: Annotated[Text | None, Meta(description="A file of known findings.")] = None
    format: Annotated[Format | None, Meta(description="The output format.")] = None
    verbose: Annotated[bool, Meta(description="Say why files were partly understood.")] = False
    no_cache: Annotated[bool, Meta(description="Neither read nor write the cache.")] = False
    jobs: Annotated[Annotated[int, Meta(ge=1)] | None, Meta(description="Workers.")] = None
    timeout: Annotated[
        Annotated[float, Meta(gt=0, le=1e6)] | None, Meta(description="Seconds for each file.")
    ] = None


class Configuration(RunKeys, frozen=True, kw_only=True):
    """The content of `devcheck.toml`, or of `[tool.devcheck]` in `pyproject.toml`."""

    overrides: tuple[Override, ...] = ()


class CommandLine(RunKeys, frozen=True, kw_only=True):
    """The command line, or the keywords of `devcheck.check`."""

    cache_dir: Text | None = None
    port_to: Texts = ()


Keys = TypeVar("Keys", bound=FileKeys)


def read_keys(table: Mapping[str, object], kind: type[Keys]) -> Keys:
    known = _names(kind)
    values: dict[str, object] = {}
    for key, value in table.items():
        if key in known:
            values[key] = _normalised(key, value)
        elif key in _COMMAND_LINE_ONLY:
            raise UsageError(f"`{key}` can be given on the command line only")
        elif kind is Override and key in _names(RunKeys):
            raise UsageError(f"`{key}` cannot be overridden; put it above the first table")
        else:
            raise unknown_name("key", key, known)
    try:
        keys = msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        fault = str(error).replace(" | null", "")  # TOML has no null.
        raise UsageError(re.sub(r"(?s)(.*) - at `\$\.(.*)`", r"bad `\2`: \1", fault)) from None
    for name in keys.arch:
        devices_named(name)
    for name in keys.host:
        host_named(name)
    for name in keys.port_to if isinstance(keys, CommandLine) else ():
        split_target(name)
    return keys


def _names(kind: type[FileKeys]) -> list[str]:
    return [name.replace("_", "-") for name in kind.__struct_fields__]


def _normalised(key: str, value: object) -> object:
    """Accept one item for a list, a path object for a string, and commas between names."""
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if key in _LISTS and isinstance(value, str):
        value = [value]
    match value:
        case str() if key in CHOICES and value not in CHOICES[key]:
            raise unknown_name(key, value, CHOICES[key])
        case dict() if key == "severity":
            for level in value.values():
                if level not in get_args(Severity):
                    raise unknown_name("severity", str(level), get_args(Severity))
        case list() if key == "overrides" and all(isinstance(item, dict) for item in value):
            return [read_keys(item, Override) for item in value]
        case list() | tuple() if key in _NAME_LISTS and all(isinstance(x, str) for x in value):
            return [name for item in value for name in item.replace(",", " ").split() or [""]]
        case list() | tuple():
            return [os.fspath(item) if isinstance(item, os.PathLike) else item for item in value]
    return value
