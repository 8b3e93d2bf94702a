"""The includes that a file starts with."""

import pytest

from devcheck.text.leading_includes import head_of


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (b'\xef\xbb\xbf/* a\n b */\n// c\r\n#include <a.h> // d\r\n # include "b.h"', "a.h b.h"),
        (b"#pragma once\n#include <a.h> /* b */\nint x;\n#include <b.h>\n", "a.h"),
        (b"#define A\n#include <a.h>\n", ""),
        (b"#include <a.h>\n#if B\n#include <b.h>\n#endif\n", "a.h"),
        (b"// goes on \\\n#include <a.h>\n", ""),
        (b"/*\n#include <a.h>\n", ""),
        (b"#include NAME\n#include <a.h>\n", ""),
        (b"#include <a.h> /* goes\n on */ int x;\n", ""),
    ],
)
def test_they_end_at_anything_else(text, names):
    includes = head_of(text).includes
    assert [include.name for include in includes] == names.split()
    assert all(text.startswith(include.text, include.offset) for include in includes)
