"""Words into arguments: wrappers are taken off, and options are paired with their operands."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from devcheck.builds.commands.tools import CL_DRIVERS, program_name
from devcheck.builds.commands.windows import from_cl
from devcheck.model.commands import DEVICE, HOST, Argument, Tool, is_opaque

# Options whose operand is the next word. Those that mean nothing to us are here so that their
# operands are not taken for inputs or for flags.
_SEPARATE = re.compile(
    r"-[DUILloxzTuB]|-M[FTQJ]|-i(system|system-after|quote|dirafter|nclude|nclude-pch|macros)"
    r"|-i(sysroot|vfsoverlay|prefix|withprefix|withprefixbefore|framework)|-vfsoverlay"
    r"|-X(linker|assembler|analyzer|cuda-\w+|offload-\S+|sycl-target-\S+|s)|-mllvm|-arch"
    r"|--(target|sysroot|config|param|std|serialize-diagnostics)|-(mtriple|triple|target-cpu)"
    r"|-(load|plugin|add-plugin|flavor|working-directory|resource-dir|dependency-file)"
    r"|-mlink-(builtin-bitcode|bitcode-file|cuda-bitcode)"
)
_JOINED = re.compile(r"(-[DUI]|-x|-i(?:system|quote|dirafter|nclude|macros)(?!-))(.+)", re.DOTALL)
_ALIASES = {
    "-target": "--target",
    "-target-cpu": "-mcpu",
    "--std": "-std",
    "--include": "-include",
    "--include-directory": "-I",
    "--define-macro": "-D",
    "--undefine-macro": "-U",
    "--language": "-x",
    "--output": "-o",
    "--no-offloadlib": "-nogpulib",
    "-nocudalib": "-nogpulib",
    "--cuda-device-only": "--offload-device-only",
    "--cuda-host-only": "--offload-host-only",
    "-mlink-cuda-bitcode": "-mlink-builtin-bitcode",
}
_WRAPPER = re.compile(
    r"-Xarch_(.+)|-X(openmp-target|sycl-target-frontend)(=.*)?|-Xclang|-Xpreprocessor"
)

# nvcc's options that take lists, and those that take one value: each spelling, then Clang's.
_NVCC_LISTS = {
    **dict.fromkeys(("-I", "--include-path"), "-I"),
    **dict.fromkeys(("-D", "--define-macro"), "-D"),
    **dict.fromkeys(("-U", "--undefine-macro"), "-U"),
    **dict.fromkeys(("-isystem", "--system-include"), "-isystem"),
    **dict.fromkeys(("-include", "--pre-include"), "-include"),
    **dict.fromkeys(("-Xcompiler", "--compiler-options"), "-Xcompiler"),
}
_NVCC_VALUES = {
    **dict.fromkeys(("-arch", "--gpu-architecture", "-gencode", "--generate-code"), "-arch"),
    **dict.fromkeys(("-ccbin", "--compiler-bindir"), "-ccbin"),
    **dict.fromkeys(("-o", "--output-file"), "-o"),
    **dict.fromkeys(("-x", "--x"), "-x"),
    **dict.fromkeys(("-std", "--std"), "-std"),
    **dict.fromkeys(("-rdc", "--relocatable-device-code"), "-rdc"),
}
_NVCC_IGNORED = re.compile(
    r"-X(ptxas|linker|nvlink|archive|cudafe|fatbin|cicc)|--(ptxas|linker|nvlink|archive)-options"
    r"|-code|--gpu-code|-odir|--output-directory|--keep-dir|--?maxrregcount|--?Werror|-t|--threads"
    r"|--?default-stream|--?cudart|--?diag-(error|suppress|warn)|--dependency-output|--?run-args"
)


class _Token(NamedTuple):
    text: str
    words: tuple[int, ...]
    side: str | None = None


def read_arguments(tool: Tool, words: Sequence[str]) -> Iterator[Argument]:
    """The arguments of a command whose program is `words[0]`."""
    tokens = (_Token(text, (place,)) for place, text in enumerate(words) if place)
    if program_name(words[0]) in CL_DRIVERS:
        tokens = (token._replace(text=from_cl(token.text)) for token in tokens)
    if tool == "nvcc":
        return _paired(_from_nvcc(tokens))
    if tool == "linker":  # It hands these to the code generator.
        return _paired(t._replace(text=re.sub(r"^--?plugin-opt=-?", "-", t.text)) for t in tokens)
    if tool in ("llvm-link", "opt", "llc"):  # These take one dash or two alike.
        return _paired(t._replace(text=re.sub(r"^--(?=\w)", "-", t.text)) for t in tokens)
    return _paired(_unwrapped(tokens))


def _paired(tokens: Iterator[_Token]) -> Iterator[Argument]:
    for text, words, side in tokens:
        name, equals, value = text.partition("=")
        name = _ALIASES.get(name, name)
        if not text.startswith("-"):
            name, value = "", text
        elif joined := _JOINED.fullmatch(text):
            name, value = joined[1], joined[2].removeprefix("=")
        elif not equals and (_SEPARATE.fullmatch(name) or _SEPARATE.fullmatch(text)):
            if (operand := next(tokens, None)) is None:
                return
            value, words = operand.text, words + operand.words
        if text:
            yield Argument(name, value, side, words)


def _unwrapped(tokens: Iterator[_Token]) -> Iterator[_Token]:
    for token in tokens:
        if token.text.startswith("-Wp,"):
            yield from (token._replace(text=text) for text in token.text.split(",")[1:] if text)
        elif not (wrapper := _WRAPPER.fullmatch(token.text)):
            yield token._replace(text=token.text.removeprefix("-Xclang=") or token.text)
        elif inner := next(tokens, None):
            side = DEVICE if wrapper[2] else wrapper[1]
            yield _Token(inner.text, token.words + inner.words, side)


def _from_nvcc(tokens: Iterator[_Token]) -> Iterator[_Token]:
    """nvcc's words in Clang's spelling. It can only forward what it does not know to the host."""
    for text, words, _ in tokens:
        name, equals, value = text.partition("=")
        if re.match(r"-[DUI][^=]", text):
            name, equals, value = text[:2], "=", text[2:]
        option = _NVCC_LISTS.get(name) or _NVCC_VALUES.get(name)
        if not option and not _NVCC_IGNORED.fullmatch(name):
            yield _Token(text, words, HOST if text.startswith("-") else None)
            continue
        if not equals:
            if (operand := next(tokens, None)) is None:
                return
            value, words = operand.text, words + operand.words
        if option == "-Xcompiler":
            flags = [value] if is_opaque(value) else re.findall(r"[^\s,\"']+", value)
            spelled = (from_cl(flag) if flag.startswith("/") else flag for flag in flags)
            yield from (_Token(flag, words, HOST) for flag in spelled)
        elif option == "-arch":
            if arch := re.search(r"(?:sm|compute|lto)_(\w+)", value):
                yield _Token(f"--offload-arch=sm_{arch[1]}", words)
            elif value in ("all", "all-major", "native"):
                yield _Token(f"--offload-arch={value}", words)
        elif name in _NVCC_LISTS:
            for item in re.findall(r'(?:\\,|"[^"]*"|[^,])+', value):
                yield _Token(f"{option}=" + item.replace("\\,", ","), words)
        elif option:
            yield _Token(f"{option}={value}", words)
