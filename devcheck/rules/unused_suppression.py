"""A suppression comment silences nothing.

A comment that has outlived its finding would hide the next one on its line, and one with a
misspelt or missing rule name never worked. A comment is called unused only if its rule is selected
and its file was wholly understood. If it is needed for another target, add `unused-suppression` to
its list.

Bad:

```hip
__global__ void scale(double *x) {
  x[0] *= 2.0; // devcheck: ignore[long-double]
}
```

Good:

```hip
__global__ void scale(double *x) {
  x[0] *= 2.0;
}
```
"""

from devcheck.model.findings import Diagnostic, Location
from devcheck.rules.rule import Rule

RULE = Rule("unused-suppression", "info", __doc__)


def unused(location: Location, name: str) -> Diagnostic:
    message = f"there is no `{name}` finding for this comment to silence"
    return RULE.finding(location, message, help=f"remove `{name}` from the comment", subject=name)


def misspelt(location: Location, name: str, message: str) -> Diagnostic:
    help = "this name silences nothing; `devcheck --list-rules` shows the rules"
    return RULE.finding(location, message, help=help, subject=name)


def nameless(location: Location) -> Diagnostic:
    message = "this comment names no rule, so it silences nothing"
    return RULE.finding(location, message, help="write `devcheck: ignore[RULE]`", subject="")
