"""Which tool a command runs, behind whatever launches it."""

import re
from collections.abc import Sequence

from devcheck.model.commands import Tool, is_opaque

CL_DRIVERS = ("cl", "clang-cl", "icx-cl")
_PROGRAMS: dict[Tool, str] = {
    "nvcc": r"nvcc(_wrapper)?",
    "hipcc": r"hipcc(\.bin|\.pl|\.bat)?",
    "clang": r"(amd)?clang(\+\+|-cl|xx)?",
    "icpx": r"ic[p]?x(-cl)?|dpcpp",
    "gcc": r"gcc|g\+\+|cc|c\+\+|nvc(\+\+)?|mpi(cc|cxx|c\+\+)",
    "llvm-link": r"llvm[-_]link",
    "opt": r"opt|llvm[-_](as|dis)",
    "llc": r"llc",
    "linker": r"(amd)?lld|ld(\.lld)?",
}
# Variables that name their program wherever they are used, beyond those spelled like it.
_VARIABLES: dict[str, Tool] = {"cuda_nvcc": "nvcc", "hip_hipcc": "hipcc", "cudacxx": "nvcc"}
_LAUNCHER = re.compile(
    r"s?ccache|distcc|icecc|buildcache|env|time(out)?|exec|command|nice|nohup|sudo|xcrun|srun"
)
_ASSIGNMENT = re.compile(r"\w+=")
_ONLY_NVCC = re.compile(
    r"-Xcompiler|--compiler-options|-gencode|--generate-code|--gpu-architecture|--?expt-|-ccbin"
    r"|-arch(=|$)|--?extended-lambda|--options-file|--?forward-unknown|-rdc|--pre-include"
)
_ONLY_CLANG = re.compile(r"-Xarch_|-Xclang$|--offload-arch|-fopenmp-targets|-nogpulib|.*amdgcn-")


def program_name(word: str) -> str:
    """`/opt/bin/Clang++-19.exe` is `clang++`, and make's `${Q}nvcc` is `nvcc`."""
    name = re.split(r"[/\\})]", word)[-1].lower().removesuffix(".exe")
    return re.sub(r"-[\d.]+$", "", name)


def find_program(words: Sequence[str]) -> tuple[int, Tool | None]:
    """The place of the program among the words, and the tool that it is."""
    start = 0
    while start < len(words):
        word, rest = words[start], words[start + 1 :]
        if _ASSIGNMENT.match(word) or (start and (word.startswith("-") or word.isdigit())):
            start += 1
        elif tool := _tool(word):
            # `cc` and `c++` are whatever the system makes them.
            return start, (tool == "gcc" and tool_by_flags(rest)) or tool
        elif list(rest[:2]) == ["-E", "env"]:
            start += 3
        elif _LAUNCHER.fullmatch(program_name(word)) or (
            is_opaque(word) and rest and not rest[0].startswith("-") and _tool(rest[0])
        ):
            start += 1
        else:
            return start, tool_by_flags(rest) if is_opaque(word) else None
    return len(words), None


def tool_by_flags(words: Sequence[str]) -> Tool | None:
    """The compiler that alone accepts one of these flags."""
    if any(map(_ONLY_NVCC.match, words)):
        return "nvcc"
    return "clang" if any(map(_ONLY_CLANG.match, words)) else None


def _tool(word: str) -> Tool | None:
    name = program_name(word)
    if is_opaque(word):
        name = re.sub(r"_(executable|exe|bin|path)$", "", word.strip("${}()").lower())
        if name in _VARIABLES:
            return _VARIABLES[name]
    name = re.sub(r"^\w+-(\w+-)?linux-gnu-", "", name)
    return next((tool for tool, form in _PROGRAMS.items() if re.fullmatch(form, name)), None)
