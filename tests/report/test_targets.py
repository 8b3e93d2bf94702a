from pathlib import Path

import pytest

from devcheck.model.errors import UsageError
from devcheck.model.targets import DEVICES, HOSTS, choose_targets, devices_named
from devcheck.report.targets_page import targets_page
from tests.parsing import errors


def test_the_page_is_current():
    assert (Path(__file__).parents[2] / "docs" / "targets.md").read_text() == targets_page()


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UsageError, match=r"sm_80, .*gfx90a"):
        devices_named("gfx1")


def test_a_language_keeps_its_default_when_no_architecture_suits_it():
    (target,) = choose_targets("cuda", (), ("gfx1100",), "nvcc")
    assert target.name == "x86_64-linux/sm_80"


@pytest.mark.parametrize(("name", "row"), [("compute_90a", "sm_90a"), ("gfx90a:xnack+", "gfx90a")])
def test_features_do_not_change_the_row(name, row):
    assert devices_named(name) == [DEVICES[row]]


@pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)
def test_a_hosts_row_agrees_with_clang(host):
    digits = {"64-bit double": 53, "80-bit x87": 64, "128-bit IEEE": 113}.get(host.long_double, 106)
    source = f"""
        static_assert(__LDBL_MANT_DIG__ == {digits});
        static_assert(((char)-1 < 0) == {int(host.signed_char)});
    """
    assert errors(source, "openmp", "host", host.name) == []
