"""Neither the cache nor the number of workers may change a report."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import example, given, settings
from hypothesis import strategies as st

from devcheck.engine.cache import Cache
from devcheck.engine.session import Session
from devcheck.project.config import Settings

SOURCE = """\
#include "outer.h"
#include <angled.h>
#if __has_include("optional.h")
#define SCALE 2.0L
#else
#define SCALE 2.0
#endif
struct Params { char tag; Outer outer; Inner inner; Angled angled; };
__global__ void run(double *out, Params p) { *out = p.outer + p.inner + p.angled * SCALE; }
"""
TEXTS = {
    "outer.h": '#include "inner.h"\nusing Outer = {};\n',
    "inner.h": "using Inner = {};\n",
    "angled.h": "using Angled = {};\n",
    "optional.h": "using Optional = {};\n",
}
# In the order searched. Only the last two are on the include path.
FOLDERS = ("src", "first", "second")

# A type of None removes the header. The two others have one length, to fool a check of sizes.
steps = st.tuples(
    st.sampled_from(FOLDERS),
    st.sampled_from(sorted(TEXTS)),
    st.sampled_from([None, "long double", "     double"]),
)


def change(root, folder, name, scalar):
    path = root / folder / name
    if scalar is None:
        path.unlink(missing_ok=True)
    else:
        path.write_text(TEXTS[name].format(scalar))
        os.utime(path, (1e9, 1e9))


def check(root, **options):
    with Session(Settings(**options)) as session:
        return session.check([str(root)])


def check_afresh(path, **options):
    """With new workers and no stored result, but without seconds spent on the standard headers."""
    with patch.multiple(Cache, get=lambda *_: None, put=lambda *_: None):
        return check(path, **options)


@settings(max_examples=3, deadline=None, derandomize=True, database=None)
@given(explicit_roots=st.booleans(), history=st.lists(steps, min_size=3, max_size=4))
@example(
    explicit_roots=True,
    history=[
        ("second", "inner.h", "long double"),
        ("first", "inner.h", "     double"),
        ("first", "angled.h", "long double"),
        ("first", "angled.h", None),
        ("src", "optional.h", "     double"),
        ("second", "outer.h", None),
        ("src", "outer.h", "long double"),
    ],
)
def test_a_cached_run_equals_a_fresh_one_as_headers_come_and_go(explicit_roots, history):
    with TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        for folder in (*FOLDERS, ".git"):
            (root / folder).mkdir()
        (root / "src" / "a.hip").write_text(SOURCE)
        for name in ("outer.h", "inner.h", "angled.h"):
            change(root, "second", name, "     double")
        options = {"include_dir": [str(root / f) for f in FOLDERS[1:] if explicit_roots]}
        paths = [str(root / "src" / "a.hip")]
        # `kept` also stands for the language server, whose workers outlive the edits.
        with Session(Settings(**options)) as kept:
            first = kept.check(paths)
            assert (first.diagnostics, first.files[0].status) == ((), "checked")
            for step in history:
                change(root, *step)
                assert kept.check(paths) == check_afresh(paths[0], **options)


def test_workers_and_a_warm_or_damaged_cache_give_the_serial_report(tmp_path):
    tree, cache = tmp_path / "tree", tmp_path / "cache"
    tree.mkdir()
    (tree / "shared.h").write_text(
        "template <typename T> __device__ T third(T x) { return x / 3.0L; }\n"
    )
    for number, suffix in enumerate(["hip", "cu"] * 3):
        (tree / f"unit{number}.{suffix}").write_text(
            '#include <cstdint>\n#include "shared.h"\n'
            f"__global__ void k{number}(float *x) {{ *x = third(*x); }}\n"
            f"__global__ void own{number}(float *x) {{ *x *= {number}.5L; }}\n"
        )
    serial = check(tree, jobs=1, no_cache=True)
    assert len({found.location.path for found in serial.diagnostics}) == 7
    for _ in ("empty", "warm"):
        assert check(tree, jobs=4, cache_dir=cache) == serial
    for path in filter(Path.is_file, cache.rglob("*")):
        os.truncate(path, path.stat().st_size // 2)
    assert check(tree, jobs=4, cache_dir=cache) == serial
