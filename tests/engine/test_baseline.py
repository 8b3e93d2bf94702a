import json

import pytest

from devcheck import UsageError
from devcheck.engine.baseline import open_for_writing, write_baseline
from devcheck.engine.filtering import finish
from devcheck.project.config import Settings
from devcheck.text.lines import Sources
from tests.command import BAD, GOOD, devcheck, findings, lines_and_rules, raw_report, write

SOURCE = """\
#include <b.h>
#include <a.h>
__global__ void scale(double *x) {
  first();
  x[0] = f("ab", x[1]) * 2.0L;
  last();
}
"""
COPY = '  x[0] = f("ab", x[1]) * 2.0L;\n'


@pytest.fixture(autouse=True)
def _in_tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(folder, files, **options):
    write(folder, files)
    report = raw_report(*(folder / name for name in files), **options)
    write_baseline(open_for_writing("known.json"), report, Settings(), Sources())
    return json.loads((folder / "known.json").read_text())["findings"]


def recheck(folder, text, status="checked", **options):
    write(folder, {"a.hip": text})
    raw = raw_report(folder / "a.hip", status=status)
    return finish(raw, Settings(baseline=folder / "known.json", **options))


def test_the_stored_form_does_not_drift(tmp_path):
    record(tmp_path, {"src/b.hip": BAD, "a.hip": BAD})
    entry = (
        '"rule": "long-double", "subject": "scale", "code": "x[0]=x[1]*2.0L", "near": "3fbc-e3b0"}'
    )
    assert (tmp_path / "known.json").read_text().splitlines() == [
        "{",
        '  "version": 1,',
        '  "findings": [',
        f'    {{"path": "a.hip", {entry},',
        f'    {{"path": "src/b.hip", {entry}',
        "  ]",
        "}",
    ]


@pytest.mark.parametrize(
    "changed",
    [
        "\n\n// A licence.\n" + SOURCE,
        "\ufeff" + SOURCE.replace("\n", "\r\n").replace("  ", "\t"),
        SOURCE.replace(" = ", "=\n      ").replace(" * ", " /* twice */\n * "),
        SOURCE.replace('"ab"', '"a"\n "b"'),
        SOURCE.replace(";\n", "; "),
        SOURCE.replace("first();", "other();").replace("last();", ""),
    ],
)
def test_survives_moving_and_reformatting(tmp_path, changed):
    record(tmp_path, {"a.hip": SOURCE})
    assert recheck(tmp_path, changed).diagnostics == ()


def test_survives_wrapping_a_statement_with_several_uses(tmp_path):
    record(tmp_path, {"a.hip": "x = a * 2.0L + b * 2.0L;"})
    assert recheck(tmp_path, "x = a * 2.0L +\n b * 2.0L;").diagnostics == ()


def test_survives_showing_another_instantiation(tmp_path):
    template = "template <int N> __global__ void k(double *x) { *x *= 2.0L; }\n"
    write(tmp_path, {"a.hip": template + "template __global__ void k<1>(double *);"})
    assert "now lists 1 finding" in devcheck(tmp_path, "--write-baseline", "known.json").err
    write(tmp_path, {"a.hip": template + "template __global__ void k<2>(double *);"})
    assert findings(tmp_path, "--baseline", "known.json") == []


def test_a_command_is_recorded_without_its_wrapping(tmp_path):
    (entry,) = record(tmp_path, {"a.sh": "cd x\n  cc  -c a.hip \\\n\t-DX=2.0L # why\nls\n"})
    assert entry["code"] == "cc -c a.hip -DX=2.0L"


def test_survives_sorted_includes_and_rewrapped_macros(tmp_path):
    record(tmp_path, {"a.hip": "#include <b>\n#include <a>\nT x = 2.0L;\n#define M(a) a * 2.0L\n"})
    text = "#include <a>\n#include <b>\nT x = 2.0L;\n#define M(a)   \\\n  a * 2.0L\n"
    assert recheck(tmp_path, text).diagnostics == ()


@pytest.mark.parametrize(
    ("anchor", "line"), [("  first();\n", 4), ("}\n", 7)], ids=["before", "after"]
)
def test_the_new_copy_is_the_one_reported(tmp_path, anchor, line):
    record(tmp_path, {"a.hip": SOURCE})
    report = recheck(tmp_path, SOURCE.replace(anchor, COPY + anchor))
    assert lines_and_rules(report) == [(line, "long-double")]


def test_a_mended_finding_does_not_pay_for_a_new_one(tmp_path):
    record(tmp_path, {"a.hip": SOURCE})
    new, stale = recheck(tmp_path, SOURCE.replace(COPY, "  y = 2.0L;\n")).diagnostics
    assert (new.rule, stale.rule, stale.severity) == ("long-double", "stale-baseline", "info")
    assert (stale.location.path, stale.location.line) == (str(tmp_path / "known.json"), 4)


def test_stale_is_not_claimed_without_looking(tmp_path):
    record(tmp_path, {"a.hip": BAD, "unchecked.hip": BAD})
    assert recheck(tmp_path, GOOD, status="partial").diagnostics == ()
    assert recheck(tmp_path, GOOD, status="failed").diagnostics == ()
    assert recheck(tmp_path, GOOD, ignore=["long-double"]).diagnostics == ()
    (tmp_path / "unchecked.hip").unlink()
    assert lines_and_rules(recheck(tmp_path, BAD)) == [(5, "stale-baseline")]


def test_writing_keeps_what_the_run_did_not_cover(tmp_path):
    record(tmp_path, {"a.hip": BAD, "b.hip": BAD, "c.hip": BAD})
    assert len(record(tmp_path, {"b.hip": GOOD}, status="failed")) == 3
    assert [entry["path"] for entry in record(tmp_path, {"a.hip": GOOD})] == ["b.hip", "c.hip"]


def test_bytes_that_are_not_utf8(tmp_path):
    text = 'f("caf\xe9", 2.0L);'.encode("latin-1")
    record(tmp_path, {"a.hip": text})
    assert recheck(tmp_path, b"\n" + text).diagnostics == ()


def test_a_baseline_saved_by_another_tool(tmp_path):
    entries = record(tmp_path, {"a.hip": BAD})
    text = json.dumps({"findings": entries, "version": 1}, indent=1, sort_keys=True)
    write(tmp_path, {"known.json": "\ufeff" + text.replace("\n", "\r\n")})
    assert recheck(tmp_path, BAD).diagnostics == ()
    assert lines_and_rules(recheck(tmp_path, GOOD)) == [(6, "stale-baseline")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<<<<<<< HEAD", "not a devcheck baseline"),
        ("[]", "needs `version` and `findings`"),
        ('{"version": 1, "findings": [{"path": 1}]}', "not a devcheck baseline"),
        ('{"version": 2}', "needs a newer devcheck"),
    ],
)
def test_a_bad_file_is_neither_used_nor_replaced(tmp_path, content, message):
    write(tmp_path, {"known.json": content})
    with pytest.raises(UsageError, match=message):
        recheck(tmp_path, BAD)
    with pytest.raises(UsageError, match=message):
        record(tmp_path, {"a.hip": BAD})
    assert (tmp_path / "known.json").read_text() == content


def test_a_missing_file(tmp_path):
    with pytest.raises(UsageError, match="--write-baseline"):
        recheck(tmp_path, BAD)


def test_through_the_command(tmp_path):
    one_line = "__global__ void k(double *x) { long double a = x[0]; x[1] = a * 2.0L + a; }\n"
    files = {"src/a.hip": BAD, "src/b.hip": one_line, "devcheck.toml": 'baseline = "known.json"'}
    write(tmp_path / "old", files)
    assert devcheck(tmp_path / "old", "--write-baseline", "known.json").returncode == 0
    project = (tmp_path / "old").rename(tmp_path / "moved")
    write(project, {"src/a.hip": "\n\n" + BAD, "src/b.hip": one_line.replace(" ", "\n")})
    assert findings(project / "src") == []
    write(project, {"src/a.hip": BAD + BAD.replace("scale", "other")})
    assert findings(tmp_path, "moved") == [("moved/src/a.hip", 5, "long-double")]
