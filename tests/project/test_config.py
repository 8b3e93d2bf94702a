import os
import re

import pytest

from devcheck import CheckOptions, Report, UsageError
from devcheck.cli import build_parser
from devcheck.engine.filtering import check_rule_names, finish
from devcheck.model.options import Options
from devcheck.project.config import Settings
from devcheck.project.config_keys import CommandLine, Configuration
from tests.command import BAD, ROOT, devcheck, findings, raw_report, write


@pytest.fixture(autouse=True)
def _in_tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def options_of(path, **given):
    return Settings(**given).for_path(os.path.abspath(path))


def test_defaults():
    settings = Settings()
    assert options_of("a.cu") == Options()
    assert (settings.timeout, settings.format) == (120, "text")
    assert Settings(no_cache=True).cache_dir is None
    assert Settings(cache_dir="c").cache_dir == os.path.abspath("c")


def test_the_nearest_file_wins_whole(tmp_path):
    write(
        tmp_path,
        {
            "devcheck.toml": 'arch = ["sm_90"]\ndefine = ["TOP"]',
            "pyproject.toml": '[tool.devcheck]\narch = ["sm_60"]',
            "own/pyproject.toml": '[tool.devcheck]\narch = ["gfx942"]',
            "other/pyproject.toml": '[project]\ndependencies = ["devcheck"]',
            "template/pyproject.toml": "{% not TOML %}",
        },
    )
    assert options_of("own/deep/a.cu") == Options(arch=("gfx942",))
    for folder in (".", "other", "template"):
        assert options_of(f"{folder}/a.cu") == Options(arch=("sm_90",), defines=("TOP",))


def test_overrides_then_the_command_line(tmp_path):
    configuration = """
        include-dir = ["inc"]
        define = ["A=1"]
        arch = "sm_70"
        system-headers = true
        ignore = ["float128", "long-double"]
        severity = { host-capture = "error", launch-args = "info" }
        [[overrides]]
        paths = ["tests/", "!keep.cu"]
        define = ["A=2"]
        system-headers = false
        severity = { launch-args = "warning" }
    """
    write(tmp_path, {"p/devcheck.toml": configuration})
    given = {"include_dir": ["mine"], "define": ["A=3"], "arch": ["sm_80,sm_90"]}
    assert options_of("p/tests/a.cu", **given, select=["long-double"]) == Options(
        include_dirs=(str(tmp_path / "mine"), str(tmp_path / "p/inc")),
        defines=("A=1", "A=2", "A=3"),
        arch=("sm_80", "sm_90"),
        select=("long-double",),
        ignore=("float128",),
        severity={"host-capture": "error", "launch-args": "warning"},
    )
    assert options_of("p/tests/keep.cu").defines == ("A=1",)
    assert options_of("p/a.cu").system_headers


def test_compiler_flags_name_files_from_their_configuration(tmp_path):
    flags = '["-Iinc", "-isystem", "inc", "-include", "cstdint", "-std=c++20"]'
    write(tmp_path, {"p/devcheck.toml": f"compiler-flags = {flags}", "p/inc/a.h": ""})
    inc = str(tmp_path / "p/inc")
    expected = (f"-I{inc}", "-isystem", inc, "-include", "cstdint", "-std=c++20")
    assert options_of("p/a.cu").compiler_flags == expected


def test_exclusion(tmp_path, monkeypatch):
    write(tmp_path, {"p/devcheck.toml": 'exclude = ["/vendor/", "*.gen.cu"]', "away/x": ""})
    settings = Settings(exclude=["./p/old"])
    assert settings.excludes(str(tmp_path / "p/vendor"), is_dir=True)
    for path in ("p/vendor/deep/a.cu", "p/src/a.gen.cu", "p/old/a.cu"):
        assert settings.excludes(str(tmp_path / path))
    for path in ("p/src/vendor/a.cu", "a.gen.cu", "p/vendor"):
        assert not settings.excludes(str(tmp_path / path))
    monkeypatch.chdir("away")
    assert Settings(["../p"], exclude=["src/x"]).excludes(str(tmp_path / "p/src/x/a.cu"))


def test_the_checked_project_sets_the_run(tmp_path):
    write(tmp_path, {"p/devcheck.toml": 'timeout = 5\nformat = "json"\njobs = 99999'})
    settings = Settings(["p/a.cu", "p/b/c.cu"])
    assert (settings.timeout, settings.format) == (5, "json")
    assert settings.jobs == Settings().jobs
    assert Settings(["p"], timeout=9000).timeout == 9000


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("exlude = []", "unknown key `exlude`; did you mean `exclude`?"),
        ("include_dir = []", "did you mean `include-dir`?"),
        ('[[overrides]]\npaths = ["a"]\nignor = []', "did you mean `ignore`?"),
        ('[[overrides]]\npaths = ["a"]\njobs = 1', "`jobs` cannot be overridden"),
        ("[[overrides]]\nignore = []", "missing required field `paths`"),
        ('language = "cude"', "did you mean `cuda`?"),
        ('arch = ["sm_8"]', "unknown architecture `sm_8`"),
        ('host = ["arm"]', "unknown host `arm`"),
        ('select = ["unused-supression"]', "did you mean `unused-suppression`?"),
        ('severity = { stale-baseline = "warn" }', "did you mean `warning`?"),
        ('severity = { stale-basline = "info" }', "did you mean `stale-baseline`?"),
        ('strict = "yes"', "bad `strict`: Expected `bool`, got `str`"),
        ("define = [1]", "bad `define[0]`"),
        ('include-dir = ["a\\u0000"]', "bad `include-dir[0]`"),
        ('exclude = ["a\\\\"]', "bad path pattern"),
        ("jobs = 0", "bad `jobs`"),
        ("timeout = nan", "bad `timeout`"),
        ("timeout = 601", "`timeout` is at most 600"),
        ("[tool.devcheck]\nstrict = true", "belongs in pyproject.toml"),
        ("strict = ", "not valid TOML"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        ("strict = true".encode("utf-16"), "UTF-8"),
        *[
            (f'{key} = "x"', f"`{key}` can be given on the command line only")
            for key in ("cache-dir", "output", "fix", "write-baseline")
        ],
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, content, message):
    write(tmp_path, {"devcheck.toml": content})
    with pytest.raises(UsageError, match=rf"devcheck\.toml: .*{re.escape(message)}"):
        check_rule_names(Settings())


def test_a_file_as_windows_saves_it(tmp_path):
    write(tmp_path, {"devcheck.toml": b'\xef\xbb\xbf# caf\xe9\r\narch = ["sm_90"]\r\n'})
    assert options_of("a.cu").arch == ("sm_90",)


def test_reloading_keeps_the_command_line(tmp_path):
    settings = Settings(define=["A"])
    write(tmp_path, {"devcheck.toml": 'define = ["B"]'})
    assert settings.changed().for_path(str(tmp_path / "a.cu")).defines == ("B", "A")


def test_an_excluded_header_reports_nothing_through_its_includer(tmp_path):
    write(tmp_path, {"vendor/a.h": BAD})
    raw = raw_report(tmp_path / "vendor/a.h")
    reached = Report(diagnostics=raw.diagnostics)
    assert finish(reached, Settings(exclude=["vendor"])).diagnostics == ()
    assert finish(reached, Settings()).diagnostics == raw.diagnostics


def test_a_fifo_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "devcheck.toml")
    assert options_of("a.cu") == Options()


def test_rule_names_of_nested_files_are_checked(tmp_path):
    write(tmp_path, {"p/devcheck.toml": 'ignore = ["nonsense"]', "p/a.hip": BAD})
    with pytest.raises(UsageError, match="unknown rule `nonsense`"):
        finish(raw_report(tmp_path / "p/a.hip"), Settings())


def test_keys_keywords_and_options_agree():
    keys = set(CommandLine.__struct_fields__)
    assert keys - set(vars(build_parser().parse_args([]))) == {"compiler_flags"}
    assert keys - set(CheckOptions.__annotations__) == {"format", "verbose", "strict"}
    page = (ROOT / "docs/configuration.md").read_text()
    for key in Configuration.__struct_fields__:
        assert f"`{key.replace('_', '-')}`" in page


def test_a_configuration_governs_the_command(tmp_path):
    configuration = """
        define = ["FACTOR=2.0L"]
        exclude = ["vendor/"]
        [[overrides]]
        paths = ["old/"]
        severity = { long-double = "info" }
    """
    source = BAD.replace("2.0L", "FACTOR")
    files = {"devcheck.toml": configuration, "vendor/a.hip": BAD}
    write(tmp_path, files | {"old/a.hip": source, "new/a.hip": source})
    assert findings(tmp_path) == [("new/a.hip", 2, "long-double"), ("old/a.hip", 2, "long-double")]
    assert devcheck(tmp_path, "old", "vendor/a.hip").returncode == 0
    assert devcheck(tmp_path / "new").returncode == 1
