"""The text of a kernel's source, and where each character of it stands."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from devcheck.model.launches import Written
from tests.facts.python.reading import MAIN, calls, read, text_of

IMPORTS = "import cupy, os, string, textwrap\nfrom pathlib import Path\n"


def source_of(expression, files=None):
    code = f"{IMPORTS}cupy.RawModule(code={expression})"
    (source,) = read(code.encode(), files=files).sources
    return source, code


def places(source):
    for piece in source.pieces:
        for offset, character in enumerate(piece.text if isinstance(piece, Written) else ""):
            start, line, column = max(one for one in piece.anchors if one[0] <= offset)
            yield character, line, column + offset - start


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("'a' + 'b' * 2", "abb"),
        ("'%s %d%% %.1f' % ('a', 2 ** 3, 1)", "a 8% 1.0"),
        ("'%(t)s x[%(n)d]' % {'t': 'int', 'n': other}", "int x[<?>]"),
        ("'%s %s' % other", "<?> <?>"),
        ("('%s' + other + '%s') % ('a', 'b', 'c')", "<?>"),
        ("'{{ {} {n:03} {0} }}'.format('a', n=7)", "{ a 007 a }"),
        ("f'{{ {1 + 1} {other} {\"a\"!r} }}'", "{ 2 <?> <?> }"),
        ("string.Template('$a ${b} $$').substitute(a=1)", "1 <?> $"),
        ("textwrap.dedent('  a\\n    b\\n')", "a\n  b\n"),
        ("' T a; T b; '.replace('T', 'int').strip()", "int a; int b;"),
        ("'\\n'.join(['a', other, 'b'])", "a\n<?>\nb"),
        ("'a' + ('b' if other else 'c') + 'd'", "a<?>d"),
        ("open('k.cu').read()", "<k.cu>"),
        ("open(os.path.join(os.path.dirname(__file__), 'k.cu')).read()", "</project/k.cu>"),
        ("(Path(__file__).resolve().parents[0] / 'a' / 'k.cu').read_text()", "</project/a/k.cu>"),
        ("Path(__file__).with_suffix('.cu').read_text()", "</project/main.cu>"),
        ("open(other + '.cu').read()", "<?>"),
        ("open('k.cu').read() % {'t': 'int'}", "int x;"),
        ("render(other)", "<?>"),
    ],
)
def test_text(expression, text):
    assert text_of(source_of(expression, {"k.cu": "%(t)s x;"})[0]) == text


@pytest.mark.parametrize(
    "expression",
    [
        "'''\n  one\n  two'''",
        "('é漢 one\\n'  # 'no'\n   \"two\\x20\\N{NUMBER SIGN}three\")",
        "r'''a\\n\\'b\\\nc'''",
        "'''\\\none \\\n  two'''",
        "'a' \\\n 'b'",
        "f'''{{a}} {other[\"}\"]:{width}}\n b\\tc''' 'd{'",
        "textwrap.dedent('''\n    one\n      two''').replace('n', 'N')",
        "'''a %s\n b %%''' % 'xyz'",
    ],
)
def test_each_character_has_its_place(expression):
    source, code = source_of(expression)
    lines = code.splitlines(keepends=True)
    found = list(places(source))
    assert len(found) > 1
    for character, line, column in found:
        assert lines[line - 1][column - 1] in (character, "\\")


@given(st.lists(st.text("ab'\"\\\n\t{é😀\x01", min_size=1), min_size=1, max_size=3))
def test_any_literals_keep_their_places(parts):
    expression = "(" + "\n".join(map(repr, parts)) + ")"
    source, code = source_of(expression)
    assert text_of(source) == ast.literal_eval(expression)
    for character, line, column in places(source):
        assert code.split("\n")[line - 1][column - 1] in (character, "\\")


def test_encodings_and_line_ends_change_nothing():
    code = "# coding: %s\nimport cupy\né = cupy.RawKernel('''é\n k()''', 'k')\né((), (), (1,))\n"
    clean = read((code % "utf-8").encode())
    assert clean.calls[-1].location.column == 1
    assert clean.calls[-1].location.end_column == 16
    assert read((code % "utf-8").encode("utf-8-sig")) == clean
    assert read((code % "latin-1").encode("latin-1")) == clean
    for end in ("\r\n", "\r"):
        assert read((code % "utf-8").replace("\n", end).encode()) == clean


@pytest.mark.parametrize(
    ("options", "words", "has_others"),
    [
        ("", (), False),
        ("'-DA=1 -I \"a b\"'", ("-DA=1", "-I", "a b"), False),
        ("options=['-D A', f'-DB={other}', '-D', other]", ("-D", "A"), True),
        ("other", (), True),
    ],
)
def test_build_options(options, words, has_others):
    (source,) = read(f"import pyopencl\npyopencl.Program(c, 'x').build({options})").sources
    assert (source.options, source.has_other_options) == (words, has_others)


def test_pycuda_wraps_a_source_unless_told_not_to():
    code = "from pycuda.compiler import SourceModule as S\nS('a')\nS('b', no_extern_c=True)"
    assert [source.is_in_extern_c for source in read(code).sources] == [True, False]


@pytest.mark.parametrize(
    "module", ["cupy.RawModule(path='k.ptx')", "pycuda.driver.module_from_file('k.ptx')"]
)
def test_a_binary(module):
    (call,) = calls(f"import cupy, pycuda.driver\n{module}.get_function('k')", action="finds")
    assert (call.source.pieces, call.source.files) == ((), ("k.ptx",))
    assert call.named_at.path == MAIN
