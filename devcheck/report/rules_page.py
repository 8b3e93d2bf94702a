"""The rules' own texts: for `--explain`, `--list-rules` and docs/rules.md.

`python -m devcheck.report.rules_page > docs/rules.md` writes the page.
"""

from devcheck.rules import all_rules
from devcheck.rules.rule import Rule

_INTRODUCTION = """\
# Rules

<!-- Made from the rules' docstrings: python -m devcheck.report.rules_page > docs/rules.md -->

`devcheck --explain RULE` prints the same text. A rule's severity is its usual one: some findings
differ, as their rule explains, and the [configuration](configuration.md) can set another.
"""


def _rules() -> list[Rule]:
    return [rule for _, rule in sorted(all_rules().items())]


def explanation(rule: Rule) -> str:
    return f"## {rule.name}\n\nSeverity: {rule.severity}\n\n{rule.explanation.strip()}\n"


def rule_list() -> str:
    widest = max(map(len, all_rules()))
    return "".join(f"{r.name:{widest}}  {r.severity:7}  {r.summary}\n" for r in _rules())


def rules_page() -> str:
    index = "| Rule | Severity | Summary |\n|---|---|---|\n"
    for rule in _rules():
        summary = rule.summary.replace("|", "\\|")
        index += f"| [`{rule.name}`](#{rule.name}) | {rule.severity} | {summary} |\n"
    return "\n".join([_INTRODUCTION, index, *map(explanation, _rules())])


if __name__ == "__main__":
    print(rules_page(), end="")
