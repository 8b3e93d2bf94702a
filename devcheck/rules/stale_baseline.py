"""A baseline lists a finding that is gone.

The entry would hide the same mistake if it came back. Write the baseline again to drop it. An entry
is called stale only if its rule is selected and its file was wholly understood in this run, or no
longer exists.
"""

from devcheck.model.findings import Diagnostic, Location
from devcheck.rules.rule import Rule

RULE = Rule("stale-baseline", "info", __doc__)


def stale(location: Location, rule: str, path: str, subject: str) -> Diagnostic:
    about = f" ({subject})" if subject else ""
    return RULE.finding(
        location,
        f"{path} no longer has this `{rule}` finding{about}",
        help="drop the entry, or run again with --write-baseline",
        subject=subject,
    )
