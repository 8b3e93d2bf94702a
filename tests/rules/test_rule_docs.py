"""The examples in the rules' texts are run, and the page made from them is current."""

import re

import pytest

import devcheck
from devcheck.report.rules_page import rules_page
from devcheck.rules import all_rules
from tests.command import ROOT

# Its cause is a baseline, which no example file can show.
WITH_EXAMPLES = sorted(all_rules().keys() - {"stale-baseline"})


def check_example(folder, rule, heading):
    """Where an example has several files, each begins with its name."""
    after = all_rules()[rule].explanation.partition(f"\n{heading}:\n")[2].partition("\nGood:")[0]
    paths = []
    for suffix, text in re.findall(r"^```(\w+)\n(.*?)^```", after, re.DOTALL | re.MULTILINE):
        named = re.match(rf"// (\w+\.{suffix})\n", text)
        paths.append(folder / (named[1] if named else f"example.{suffix}"))
        paths[-1].write_text(text)
    options = dict(re.findall(r"^// flags: --(arch|host) (\S+)$", after, re.MULTILINE))
    return devcheck.check(folder if paths[1:] else paths[0], **options)


@pytest.mark.parametrize("rule", WITH_EXAMPLES)
def test_the_bad_example_gives_its_rule_alone(tmp_path, rule):
    report = check_example(tmp_path, rule, "Bad")
    assert {found.rule for found in report.diagnostics} == {rule}


@pytest.mark.parametrize("rule", WITH_EXAMPLES)
def test_the_good_example_is_understood_and_clean(tmp_path, rule):
    report = check_example(tmp_path, rule, "Good")
    assert [found for found in report.diagnostics if found.severity != "info"] == []
    assert rule not in {found.rule for found in report.diagnostics}
    assert {(file.status, file.reason) for file in report.files} == {("checked", None)}


def test_the_page_is_current():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    assert page == rules_page(), "run: python -m devcheck.report.rules_page > docs/rules.md"
