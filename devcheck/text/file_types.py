"""What a file's name says that it holds."""

import os
import re

IR = "llvm-ir"
DATABASE = "compile-commands"
SOURCES = frozenset({".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".cu", ".hip"})
HEADERS = frozenset(
    {".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inl", ".inc", ".ipp", ".tcc", ".tpp"}
)
_BUILD_LANGUAGES = {
    IR: re.compile(r".+\.(ll|bc)"),
    DATABASE: re.compile(r"compile_commands\.json"),
    "cmake": re.compile(r"CMakeLists\.txt|.+\.cmake"),
    "shell": re.compile(r".+\.(sh|bash)"),
    "make": re.compile(r"(GNUm|M|m)akefile(\.(?!(am|in|c|cc|cpp|h)$)[\w-]+)?|.+\.(mk|mak)"),
}


def suffix_of(path: str) -> str:
    """In lower case, but for `.C`, which means C++."""
    suffix = os.path.splitext(path)[1]
    return suffix if suffix == ".C" else suffix.lower()


def is_source(path: str) -> bool:
    return suffix_of(path) in SOURCES


def is_code(path: str) -> bool:
    return is_source(path) or suffix_of(path) in HEADERS


def is_opencl(path: str) -> bool:
    return suffix_of(path) == ".cl"


def is_script(path: str) -> bool:
    return suffix_of(path) == ".py"


def build_language(path: str) -> str | None:
    name = os.path.basename(path)
    return next((kind for kind, form in _BUILD_LANGUAGES.items() if form.fullmatch(name)), None)


def is_build_file(path: str) -> bool:
    return build_language(path) is not None
