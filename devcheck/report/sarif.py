"""SARIF 2.1.0, for code scanning services and viewers."""

import os
import re
from pathlib import Path
from urllib.parse import quote

from devcheck.engine.fingerprints import digests
from devcheck.engine.strictness import is_incomplete
from devcheck.model.findings import Diagnostic, FileResult, Fix, Location, Report
from devcheck.report.details import details
from devcheck.report.json import dumps
from devcheck.report.terminal import Paint, visible
from devcheck.rules import all_rules
from devcheck.rules.rule import Rule
from devcheck.text.lines import Sources
from devcheck.version import __version__

_Object = dict[str, object]

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {"error": "error", "warning": "warning", "info": "note"}


def render(report: Report, sources: Sources, paint: Paint) -> str:
    names = sorted(all_rules())
    rules = [_rule(all_rules()[name]) for name in names]
    marks = digests(report.diagnostics, sources)
    troubled = [file for file in report.files if file.status == "failed" or is_incomplete(file)]
    invocation = {
        "executionSuccessful": all(file.status != "failed" for file in troubled),
        "toolExecutionNotifications": list(map(_notification, troubled)),
    }
    run = {
        "tool": {"driver": {"name": "devcheck", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "invocations": [invocation],
        "results": [
            _result(found, names.index(found.rule), mark)
            for found, mark in zip(report.diagnostics, marks, strict=True)
        ],
    }
    return dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(rule: Rule) -> _Object:
    summary, *paragraphs = rule.explanation.strip().split("\n\n")
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": " ".join(" ".join([summary, *paragraphs[:1]]).split())},
        "help": {"text": rule.explanation, "markdown": rule.explanation},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
    }


def _result(found: Diagnostic, rule_index: int, mark: str) -> _Object:
    steps = [_location(note.location, note.message) for note in found.notes if note.location]
    result: _Object = {
        "ruleId": found.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS[found.severity],
        "message": _message(found.message, *details(found, located_notes=False)),
        "locations": [_location(found.location)],
        "partialFingerprints": {"devcheck/v1": mark},
        "properties": {"targets": found.targets},
    }
    if steps:
        result["relatedLocations"] = [{"id": n, **step} for n, step in enumerate(steps, 1)]
        flow = [*steps, _location(found.location, found.label or found.message)]
        result["codeFlows"] = [{"threadFlows": [{"locations": [{"location": s} for s in flow]}]}]
    if found.fix and found.fix.edits:
        result["fixes"] = [_fix(found.fix)]
    return result


def _fix(fix: Fix) -> _Object:
    change = {
        "artifactLocation": _artifact(fix.edits[0].location.path),
        "replacements": [
            {"deletedRegion": _region(edit.location), "insertedContent": {"text": edit.replacement}}
            for edit in fix.edits
        ],
    }
    return {"description": _message(fix.message), "artifactChanges": [change]}


def _notification(file: FileResult) -> _Object:
    return {
        "level": "error" if file.status == "failed" else "warning",
        "message": _message(f"{file.status}: {file.reason}"),
        "locations": [{"physicalLocation": {"artifactLocation": _artifact(file.path)}}],
    }


def _location(at: Location, message: str | None = None) -> _Object:
    physical = {"artifactLocation": _artifact(at.path), "region": _region(at)}
    return {"physicalLocation": physical} | ({"message": _message(message)} if message else {})


def _region(at: Location) -> _Object:
    return {
        "startLine": at.line,
        "startColumn": at.column,
        "endLine": at.end_line,
        "endColumn": at.end_column,
    }


def _artifact(path: str) -> _Object:
    if os.path.isabs(path):
        return {"uri": Path(path).as_uri()}
    return {"uri": quote(os.fsencode(path.replace(os.sep, "/"))), "uriBaseId": "%SRCROOT%"}


def _message(*lines: str) -> _Object:
    """In a SARIF message `{0}` is a placeholder and `[text](target)` is a link."""
    text = re.sub(r"[{}]", r"\g<0>\g<0>", "\n".join(map(visible, lines)))
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text) if "](" in text else text}
