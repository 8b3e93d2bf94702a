"""A quick round of `tests/fuzzing.py`."""

import pytest

from tests.fuzzing import PARSERS, attempt


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_text_gives_a_result_or_a_reason(name):
    assert [fault for seed in range(200) if (fault := attempt(name, seed))] == []
