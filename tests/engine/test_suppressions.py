import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devcheck.engine.filtering import finish
from devcheck.engine.fixes import apply_fixes
from devcheck.engine.suppressions import parse_suppressions, suppression_edit
from devcheck.model.findings import Fix
from devcheck.project.config import Settings
from devcheck.text.encoding import decode
from devcheck.text.lines import Text
from tests.command import BAD, devcheck, findings, lines_and_rules, raw_report, write

IGNORE = "devcheck: ignore[long-double]"
UNUSED = "unused-suppression"


@pytest.fixture
def outcome(tmp_path):
    def run(text, name="a.hip", status="checked", **options):
        write(tmp_path, {name: text})
        return finish(raw_report(tmp_path / name, status=status), Settings([tmp_path], **options))

    return run


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.hip", f"x = 2.0L; // {IGNORE}"),
        ("a.hip", f"/* {IGNORE} */ x = 2.0L;"),
        ("a.hip", f"  // {IGNORE} with a reason\n  // that goes on\n  x = 2.0L;"),
        ("a.hip", f"/* Why.\n * {IGNORE}\n */\nx = 2.0L;"),
        ("a.hip", "x = 2.0L; //devcheck:ignore [ long-double, ]"),
        ("a.hip", f"// {IGNORE}\n#define TWO \\\n  2.0L"),
        ("a.hip", "x = 2.0L;\ny = 2.0L;\n// devcheck: ignore-file[long-double]"),
        ("a.hip", f"\ufeff// {IGNORE}\r\nx = 2.0L;\r\n"),
        ("a.hip", f"// {IGNORE}\rx = 2.0L;\r"),
        ("a.hip", f"// café \f {IGNORE}\nx = 2.0L;".encode("latin-1")),
        ("build.sh", f"# {IGNORE}\nhipcc a.hip \\\n  2.0L"),
        ("build.sh", f"echo $# 'a#' 2.0L # {IGNORE}"),
        ("Makefile", f"all:\n\t# {IGNORE}\n\thipcc 2.0L"),
        ("CMakeLists.txt", f"set(A\n  2.0L # {IGNORE}\n)"),
        ("a.ll", f"fadd 2.0L ; {IGNORE}"),
    ],
)
def test_silenced(outcome, name, text):
    assert outcome(text, name).diagnostics == ()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.hip", f'f("// {IGNORE}", 2.0L);'),
        ("a.hip", f'f(R"(" // {IGNORE})", 2.0L);'),
        ("a.hip", f"x = 2.0L; # {IGNORE}"),
        ("build.sh", f'echo "# {IGNORE}" 2.0L'),
        ("build.sh", f"echo 2.0L // {IGNORE}"),
        ("a.ll", f'c"; {IGNORE}" 2.0L'),
    ],
)
def test_only_a_comment_counts(outcome, name, text):
    assert lines_and_rules(outcome(text, name)) == [(1, "long-double")]


def test_a_comment_reaches_no_other_line_or_rule(outcome):
    text = f"a = 2.0L; // {IGNORE}\nb = 2.0L;\n// {IGNORE}\n\n"
    text += "c = 2.0L; // devcheck: ignore[float128]"
    expected = [(2, "long-double"), (3, UNUSED), (5, "long-double"), (5, UNUSED)]
    assert lines_and_rules(outcome(text)) == expected


def test_the_unused_name_is_marked(outcome):
    line = "é = 2.0L; // devcheck: ignore[long-double, float128]"
    (found,) = outcome(line).diagnostics
    assert (found.rule, found.severity) == (UNUSED, "info")
    assert line[found.location.column - 1 : found.location.end_column - 1] == "float128"


@pytest.mark.parametrize(
    "options",
    [{"status": "partial"}, {"ignore": ["long-double"]}, {"select": ["float128", UNUSED]}],
)
def test_unused_is_not_claimed_without_looking(outcome, options):
    assert outcome(f"x = 1; // {IGNORE}", **options).diagnostics == ()


def test_an_unused_comment_can_be_kept(outcome):
    assert outcome(f"x = 1; // devcheck: ignore[long-double, {UNUSED}]").diagnostics == ()


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("ignore[long-dobule]", "did you mean `long-double`?"),
        ("ignore", "names no rule"),
        ("ignore-file[]", "names no rule"),
        ("ignore[long-double", "names no rule"),
    ],
)
def test_a_comment_that_cannot_work_is_reported(outcome, comment, message):
    kept, fault = outcome(f"x = 2.0L; // devcheck: {comment}", status="partial").diagnostics
    assert (kept.rule, fault.rule) == ("long-double", UNUSED)
    assert message in fault.message


def test_a_buffer_stands_in_for_the_file(tmp_path):
    write(tmp_path, {"a.hip": "x = 2.0L;"})
    buffers = {str(tmp_path / "a.hip"): f"x = 2.0L; // {IGNORE}".encode()}
    assert finish(raw_report(tmp_path / "a.hip"), Settings(), buffers).diagnostics == ()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.hip", "{\r\n\tx = 2.0L;\r\n", f"{{\r\n\t// {IGNORE}\r\n\tx = 2.0L;\r\n"),
        ("a.hip", "#define A \\\n 2.0L", f"// {IGNORE}\n#define A \\\n 2.0L"),
        (
            "a.hip",
            "x = 2.0L; // devcheck: ignore[float128] why",
            "x = 2.0L; // devcheck: ignore[float128, long-double] why",
        ),
        ("a.sh", "cc \\\n 2.0L", f"# {IGNORE}\ncc \\\n 2.0L"),
        ("a.ll", "  2.0L", f"  ; {IGNORE}\n  2.0L"),
    ],
)
def test_the_edit_that_silences(outcome, name, before, after):
    edit = suppression_edit(before, outcome(before, name).diagnostics[0])
    assert decode(apply_fixes(before.encode(), [Fix("", (edit,))]).after) == after
    assert "long-double" not in {found.rule for found in outcome(after, name).diagnostics}


PIECES = [IGNORE, "devcheck: ignore", "-file", "//", "/*", "*/", 'R"(', "\r\n", "\udce9"]
TEXTS = st.lists(st.sampled_from([*PIECES, *"[],#;\"'\\\n\r\t x界"]), max_size=25).map("".join)


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(TEXTS, st.sampled_from(["a.cu", "a.sh", "a.ll"]))
def test_any_text_parses_and_each_name_is_where_it_is_said_to_be(text, name):
    source = Text(text)
    for one in parse_suppressions(name, source):
        at = one.location
        written = source.line(at.line)[at.column - 1 : at.end_column - 1]
        assert at.line == at.end_line
        assert written == one.rule if one.rule else written.startswith("devcheck:")
        assert one.lines is None or one.lines[-1] >= at.line


def test_through_the_command(tmp_path):
    header = f"__device__ inline double f(double x) {{\n  return x * 2.0L; // {IGNORE}\n}}\n"
    source = f'#include "f.h"\n// {IGNORE}\n__global__ void k(double *x) {{ *x = f(*x); }}\n'
    write(tmp_path, {"f.h": header, "a.hip": source, "b.hip": BAD.replace("L;", f"L; // {IGNORE}")})
    assert findings(tmp_path) == [("a.hip", 2, UNUSED)]
    assert devcheck(tmp_path).returncode == 0
