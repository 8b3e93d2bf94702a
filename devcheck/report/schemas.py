"""JSON Schemas of the report and the configuration, made from the structures themselves.

`python -m devcheck.report.schemas docs/schema` writes them.
"""

import sys
from pathlib import Path
from typing import Any

import msgspec

from devcheck.model.findings import Report
from devcheck.model.targets import HOSTS
from devcheck.project.config import MAX_CONFIGURED_TIMEOUT
from devcheck.project.config_keys import Configuration
from devcheck.report.json import dumps
from devcheck.rules import all_rules

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
# A report that an earlier release wrote is still of this version, and lacks these.
_ADDED = (
    "pointers pointers_traced untraced launches launches_checked unchecked suggestion notices "
    "parts cause"
)


def schemas() -> dict[str, str]:
    """The text of each file, by name."""
    return {"report.json": dumps(_report()), "configuration.json": dumps(_configuration())}


def _report() -> dict[str, Any]:
    schema = msgspec.json.schema(Report)
    for struct in schema["$defs"].values():
        # Defaults are written out too.
        struct["required"] = [key for key in struct["properties"] if key not in _ADDED.split()]
    schema["$defs"]["Report"]["properties"]["version"] = {"const": Report().version}
    return _DIALECT | schema


def _configuration() -> dict[str, Any]:
    schema = msgspec.json.schema(Configuration)
    structs = schema["$defs"]
    rule = {"$ref": "#/$defs/Rule"}
    for keys in (struct["properties"] for struct in structs.values()):
        keys["select"]["items"] = keys["ignore"]["items"] = keys["severity"]["propertyNames"] = rule
        keys["host"]["items"] = {"enum": list(HOSTS)}
    structs["Configuration"]["properties"]["timeout"]["maximum"] = MAX_CONFIGURED_TIMEOUT
    structs["Rule"] = {"enum": sorted(all_rules())}
    return _DIALECT | schema


if __name__ == "__main__":
    for name, text in schemas().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
