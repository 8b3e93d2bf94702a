import json
import re
import tomllib

import jsonschema
import pytest

from devcheck.engine.filtering import check_rule_names
from devcheck.project.config import Settings
from devcheck.report.schemas import schemas
from tests.command import BAD, ROOT, devcheck, write


def validate(value, name):
    jsonschema.validate(value, json.loads(schemas()[name]))


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("name", schemas())
def test_the_published_schema_is_current(name):
    published = (ROOT / "docs/schema" / name).read_text(encoding="utf-8")
    remedy = "run: python -m devcheck.report.schemas docs/schema"
    assert json.loads(published) == json.loads(schemas()[name]), remedy


def test_a_real_report_and_the_documented_one_fit(tmp_path):
    layout = "struct P { char a; long double b; };\n__global__ void k(P p, char *c) { *c = p.a; }\n"
    write(tmp_path, {"a.hip": BAD, "b.hip": layout})
    report = json.loads(devcheck(tmp_path, "--format", "json", ".", "missing.cu").stdout)
    assert any(found["layout"] for found in report["diagnostics"])
    validate(report, "report.json")
    validate(json.loads(examples("usage.md", "json")[-1]), "report.json")
    del report["files"][0]["kernels"]
    with pytest.raises(jsonschema.ValidationError):
        validate(report, "report.json")


@pytest.mark.parametrize("text", examples("configuration.md", "toml"), ids=["own", "pyproject"])
def test_the_documented_configurations_fit_and_load(tmp_path, text):
    table = tomllib.loads(text)
    validate(table["tool"]["devcheck"] if "tool" in table else table, "configuration.json")
    write(tmp_path, {"pyproject.toml" if "tool" in table else "devcheck.toml": text})
    settings = Settings([tmp_path])
    check_rule_names(settings)
    assert settings.for_path(str(tmp_path / "a.cu")).arch


@pytest.mark.parametrize(
    "table",
    [{"cache-dir": "x"}, {"ignore": ["nonsense"]}, {"timeout": 601}, {"overrides": [{}]}],
)
def test_the_schema_refuses_what_devcheck_refuses(table):
    with pytest.raises(jsonschema.ValidationError):
        validate(table, "configuration.json")


def test_a_report_of_version_1_0_fits():
    validate(json.loads((ROOT / "tests/compatibility/data/report.json").read_text()), "report.json")
