"""Seeded fuzzing of the small parsers that read source before Clang does."""

import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devcheck.model.targets import DEVICES
from devcheck.parse import pragmas
from devcheck.project.conditions import evaluate
from devcheck.text import lexer
from devcheck.text.encoding import decode, encode, split_lines
from devcheck.text.openmp import parse_directive, split

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
NAMES = st.sampled_from(["a", "n", "grid", "ns::x", "to_do"])
ENDS = st.sampled_from(["\n", "\r\n", "\r"])


def soup(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map("".join)


CLAUSES = ("omp ", "target ", "map", "when", "metadirective ", "match", "kind", "a", "->", "::")
NOISE = soup(*CLAUSES, *"()[]{}:,.* ")
SOURCE = soup(
    *("#pragma omp target", "#pragma omp begin declare variant match(device={kind(gpu)})"),
    *("#pragma omp end declare variant", "int f() {}", "_Pragma", '("omp target")', "pragma"),
    *("/*", "*/", "//", 'R"(', ')"', "\\\n", "\\\r\n", "\r\n", "\n", "\n", "omp", "\udce9"),
    *"\r\f\t \"'\\#()é",
)


@seeded
@given(NOISE)
def test_any_directive_is_read_without_error(text):
    if directive := parse_directive(f"omp {text}"):
        assert all(item.variable in item.text for item in directive.items("map"))
        assert directive.selects(DEVICES["gfx90a"]) in (True, False)
    assert parse_directive(f"acc {text}") is None


@seeded
@given(NOISE, st.sampled_from(",:"))
def test_splitting_loses_nothing(text, separator):
    assert separator.join(split(text, separator)) == text


STEPS = {".u": "u", "->next": "next", "[0:n]": "[]", "[f(a, b):c ? 1 : 2]": "[]", "[:i[0]]": "[]"}
ITEMS = st.lists(st.tuples(NAMES, st.lists(st.sampled_from(list(STEPS)), max_size=3)), min_size=1)


@seeded
@given(
    st.sampled_from(["target", "target teams distribute", "target data", "target enter data"]),
    st.sampled_from(["", "to:", "always, tofrom :", "mapper(ns::m), from:"]),
    ITEMS,
    st.sampled_from([" ", "\t", "  "]),
)
def test_a_map_clause_gives_back_its_items(construct, modifiers, items, space):
    listed = f",{space}".join(name + "".join(steps) for name, steps in items)
    text = f"omp {construct} if(target: n > 1), map{space}({modifiers}{listed}) nowait"
    directive = parse_directive(text.replace(" ", space))
    assert directive.names == (*construct.split(), "if", "map", "nowait")
    assert directive.is_region == ("data" not in construct)
    expected = [(name, tuple(STEPS[step] for step in steps)) for name, steps in items]
    assert [(item.variable, item.steps) for item in directive.items("map")] == expected


COMMENTS = ("/* a */", "/* \" ' // */", "/**/", "/*/ \n #if */", "// a /*", "//'")
CODE = (
    *("x", "a / b", "1'000", "0xF'F", "'\"'", "'\\''", "'/'", "L'\"'", '"// no"'),
    *('"/* \\" */"', '"\\\\"', 'R"(/* " )"', 'R"x()" // \n)x"', 'u8R"(//)"', 'BAR"(" ")"'),
)


@seeded
@given(st.lists(st.sampled_from(COMMENTS + CODE), max_size=12), ENDS)
def test_comments_are_found_and_literals_are_not(pieces, end):
    text, expected = "", []
    for piece in pieces:
        if piece in COMMENTS:
            expected.append((len(text), piece.replace("\n", end)))
        text += piece.replace("\n", end) + (end if piece.startswith("//") else " ")
    assert lexer.comments(text) == expected


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_backslash_continues_a_comment(end):
    assert lexer.comments(f"// \\{end} more{end}code") == [(0, f"// \\{end} more")]


def test_a_utf8_character_literal_hides_no_comment():
    assert lexer.comments("""u8'"' /* " */""") == [(6, '/* " */')]


def line_lengths(text):
    return [len(line.rstrip("\r\n")) for line in split_lines(text)]


@seeded
@given(SOURCE)
def test_blanking_keeps_every_place(text):
    code = lexer.without_comments(text)
    assert line_lengths(code) == line_lengths(text)
    assert line_lengths(lexer.without_literals(code)) == line_lengths(text)
    for directive in lexer.directives(code):
        assert text[directive.start] == "#"
        assert directive.line == len(split_lines(text[: directive.start + 1]))


@seeded
@given(SOURCE, st.sampled_from([None, DEVICES["gfx90a"]]))
def test_rewriting_any_text_keeps_its_lines(text, device):
    data = encode(text)
    assert len(split_lines(decode(pragmas.rewrite(data, device) or data))) == len(split_lines(text))


DIRECTIVES = (
    *("#pragma omp target", " #  pragma omp target map(a) // é", "#pragma omp \\\n target"),
    *("/* é */ #pragma omp target /* */ map(a)", "#\\\npragma omp target", "#pragma\tomp target"),
)
UNTOUCHED = (
    *("int é;", "#pragma once", "#pragma ompx", "// #pragma omp target", '"_Pragma(omp)";'),
    *("/*\n#pragma omp target\n*/", 'R"(\n#pragma omp target\n)";'),
)


@seeded
@given(st.lists(st.sampled_from(DIRECTIVES + UNTOUCHED), max_size=8), ENDS, st.booleans())
def test_rewriting_changes_the_directives_alone(pieces, end, has_mark):
    text = "".join(f"{piece}\n" for piece in pieces).replace("\n", end)
    data = text.encode("utf-8-sig" if has_mark else "utf-8")
    lines = split_lines(decode(pragmas.rewrite(data, None) or data))
    for piece in pieces:
        count = piece.count("\n") + 1
        own, lines = re.sub(r"\r\n?", "\n", "".join(lines[:count])), lines[count:]
        if piece in UNTOUCHED:
            assert own == f"{piece}\n"
        else:
            words = lexer.without_comments(own).replace("\\\n", "")
            expected = "__dc_o(omptarget" + "map(a)" * ("map" in piece) + ")"
            assert "".join(words.split()) == expected
    assert lines == []


MACROS = {"ZERO": 0, "ONE": 1, "BIG": 1200}
OPERATORS = "|| && | ^ & == != < > <= >= + - *".split()
CONDITIONS = st.recursive(
    st.sampled_from(
        [*MACROS, "UNSET", "OPEN", "OPEN", "defined OPEN", "defined(ZERO)", "defined ( UNSET )"]
    )
    | st.sampled_from(["0", "1", "2", "0x10", "010", "0b11", "700L", "true", "false", "'a'"]),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(OPERATORS), inner)
        | st.builds(str.format, st.sampled_from(["({})", "!{}", "- {}"]), inner)
        | st.builds(
            str.format, st.sampled_from(["~{}", "{} / 2", "({} << 1)", "({} ? 2 : 0)"]), inner
        )
    ),
    max_leaves=6,
)


def lookup(name, only_defined):
    if name == "OPEN":
        return None
    return int(name in MACROS) if only_defined else MACROS.get(name, 0)


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
@settings(seeded, max_examples=25)
@given(st.lists(CONDITIONS, min_size=40, max_size=40))
def test_a_known_value_is_the_preprocessors_whatever_the_unknown_macro_is(conditions):
    values = {text: evaluate(text, lookup) for text in conditions}
    checks = "".join(
        f"#if ({text}) != {value}\n#error {text} is not {value}\n#endif\n"
        for text, value in values.items()
        if value is not None
    )
    source = "".join(f"#define {name} {value}\n" for name, value in MACROS.items()) + checks
    source += "".join(f"#undef OPEN\n#define OPEN {value}\n{checks}" for value in (0, 1, -7))
    command = ["g++", "-E", "-w", "-x", "c++", "-"]
    assert subprocess.run(command, input=source, capture_output=True, text=True).stderr == ""


@seeded
@given(CONDITIONS.filter(lambda text: not re.search(r"OPEN|[~/?']|<<|\b010", text)))
def test_a_condition_of_known_macros_and_usual_operators_is_known(text):
    assert evaluate(text, lookup) is not None


@seeded
@given(soup("defined", "OPEN", "UNSET", "__has_include", "&&", "||", *"()!-<, 1"))
def test_a_malformed_condition_raises_nothing(text):
    assert isinstance(evaluate(text, lookup), int | None)
    assert evaluate(f"{'(' * 2000}{text}", lookup) is None
