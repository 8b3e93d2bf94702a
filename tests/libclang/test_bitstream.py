"""Disabling one record of a precompiled header."""

import pytest

from devcheck.libclang.bitstream import disable_record
from devcheck.libclang.translation import Translation

FLAGS = ["-x", "cuda", "-nogpuinc", "-nogpulib", "--cuda-host-only", "-Wno-everything"]
RECORD = ("AST_BLOCK", "DECLS_TO_CHECK_FOR_DEFERRED_DIAGS")


@pytest.fixture
def header(tmp_path):
    source = str(tmp_path / "a.h")
    parsed = Translation(source, FLAGS, {source: b"inline int one() { return 1; }\n"}, header=True)
    assert parsed.save(str(tmp_path / "a.pch"))
    parsed.close()
    return bytearray((tmp_path / "a.pch").read_bytes())


def test_the_record_is_gone_and_the_header_still_serves(tmp_path, header):
    before = bytes(header)
    assert disable_record(header, *RECORD)
    assert 0 < sum(old != new for old, new in zip(before, header, strict=True)) <= 3
    assert not disable_record(header, *RECORD)

    (tmp_path / "b.pch").write_bytes(header)
    flags = [*FLAGS, "-include-pch", str(tmp_path / "b.pch"), "-Xclang", "-fno-validate-pch"]
    source = str(tmp_path / "a.cu")
    overlay = {source: b"int two() { return one() + 1; }\n", str(tmp_path / "a.h"): b" " * 31}
    parsed = Translation(source, flags, overlay)
    assert parsed.messages == []
    parsed.close()


@pytest.mark.parametrize("names", [("AST_BLOCK", "NO_SUCH"), ("NO_SUCH", RECORD[1])])
def test_an_unknown_name_changes_nothing(header, names):
    before = bytes(header)
    assert not disable_record(header, *names)
    assert header == before


@pytest.mark.parametrize("length", [0, 3, 100, 5000])
def test_a_file_that_is_cut_short_is_left_alone(header, length):
    part = header[:length]
    assert not disable_record(part, *RECORD)
    assert part == header[:length]
