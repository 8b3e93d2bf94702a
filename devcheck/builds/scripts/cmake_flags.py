"""The compile commands that CMake would write from a file's flag variables and options."""

import re
from collections.abc import Iterator, Mapping

from devcheck.builds.scripts.variables import Piece, Value, Variables, split
from devcheck.model.commands import Invocation, Word

ALL_TARGETS = ""

_OPTIONS = "COMPILE_OPTIONS_"
_FLAGS = {
    "CXX": re.compile(r"CMAKE_CXX_FLAGS(_\w+)?"),
    "C": re.compile(r"CMAKE_C_FLAGS(_\w+)?"),
    "CUDA": re.compile(r"CMAKE_CUDA_FLAGS(_\w+)?|CUDA_NVCC_FLAGS"),
    "HIP": re.compile(r"CMAKE_HIP_FLAGS(_\w+)?|HIP_(HIPCC|CLANG)_FLAGS"),
}
_SELECTS = {"CUDA": ("-x", "cu"), "HIP": ("-x", "hip")}
_FOR_LANGUAGES = re.compile(r"\$<\$<COMPILE_LANG(?:UAGE|_AND_ID):([^>]*)>:(.*)", re.DOTALL)


def options_of(target: str) -> str:
    """The name under which a target's options are kept among the variables."""
    return _OPTIONS + target


def compiles(before: Mapping[str, Value], variables: Variables, cwd: str) -> Iterator[Invocation]:
    """For each language, a compile with each list of flags that has changed since `before`."""
    values = variables.values
    changed = sorted(name for name, value in values.items() if value != before.get(name))
    for language, form in _FLAGS.items():
        base = f"CMAKE_{language}_FLAGS"
        for name in changed:
            if not (name.startswith(_OPTIONS) or form.fullmatch(name)):
                continue
            flags, is_meant = [], bool(form.fullmatch(name))
            for source in dict.fromkeys((base, options_of(ALL_TARGETS), name)):
                for piece, languages in _flags(values.get(source, ())):
                    if not languages or language in languages:
                        flags.append(piece)
                        is_meant = is_meant or bool(languages)
            if is_meant or language == _likely_language([piece.text for piece in flags]):
                yield from _compile(language, flags, cwd)


def _compile(language: str, flags: list[Piece], cwd: str) -> Iterator[Invocation]:
    if first := next((piece.origin for piece in flags if piece.origin), None):
        # Other files and the user add flags, so the list is never known to be whole.
        start = (f"${{CMAKE_{language}_COMPILER}}", f"${{CMAKE_{language}_FLAGS}}")
        texts = (*start, *_SELECTS.get(language, ()))
        words = [Word(text, first) for text in texts]
        words += (Word(p.text, p.origin or first) for p in flags if p.text not in start)
        yield Invocation(tuple(words), cwd)


def _likely_language(flags: list[str]) -> str:
    """Options that name no language are for the compiler whose spelling they use."""
    if any(flag.startswith(("-Xcompiler", "--compiler-options")) for flag in flags):
        return "CUDA"
    return "CXX" if {"-fopenmp", "-fsycl"} & set(flags) else "HIP"


def _flags(value: Value) -> Iterator[tuple[Piece, list[str]]]:
    """Each flag, with the languages that a generator expression keeps it to."""
    languages: list[str] = []
    for item in split(tuple(Piece(re.sub(r"\s", ";", p.text), p.origin) for p in value), ";"):
        text = item.text
        if opening := _FOR_LANGUAGES.fullmatch(text):
            languages, text = opening[1].split(","), opening[2]
        closes = bool(languages) and text.count(">") > text.count("<")
        text = text.removesuffix(">") if closes else text
        yield Piece(text.removeprefix("SHELL:"), item.origin), languages
        languages = [] if closes else languages
