"""`--dump-summary` prints what was read from each unit, with its IR as text."""

from tests.command import BAD, devcheck, write

SOURCE = """\
__global__ void fill(float *x) { *x = 1; }
void run(int n) {
  float *d;
  cudaMalloc(&d, 16);
  if (n) fill<<<1, 1>>>(d);
}
"""


def test_it_prints_types_kernels_and_the_code_of_both_sides(tmp_path):
    write(tmp_path, {"a.hip": SOURCE.replace("cuda", "hip")})
    run = devcheck(tmp_path, "--dump-summary", "a.hip")
    lines = run.out.splitlines()
    assert (run.returncode, run.err) == (0, "")
    assert lines[:4] == [
        "unit a.hip",
        "  understood a.hip:1",
        "for x86_64-linux/gfx90a",
        "  type t0 float *: pointer, 8 bytes, of t1",
    ]
    assert "  kernel `fill` at a.hip:1: host (x t0), device (t2)" in lines
    assert "  device b0: kernel `fill` c:@F@fill#*f#" in lines
    host = lines.index("  host function run c:@F@run#I#")
    assert lines[host + 1 : host + 5] == [
        "    declare d",
        "    hipMalloc((&d to t0), 16)",
        "    if (n != 0):",
        "      launch fill(d)",
    ]
    assert lines[lines.index("  device function fill c:@F@fill#*f#") + 1] == "    *x = ?"


def test_it_prints_every_unit_to_a_file_and_reports_no_finding(tmp_path):
    write(tmp_path, {"a.cu": SOURCE, "b.hip": BAD})
    run = devcheck(tmp_path, "--dump-summary", "-o", "dump.txt")
    lines = (tmp_path / "dump.txt").read_text().splitlines()
    assert (run.returncode, run.out) == (0, "")
    assert [line for line in lines if line.startswith("unit")] == ["unit a.cu", "unit b.hip"]


def test_a_unit_that_fails_is_named_and_the_others_are_printed(tmp_path):
    write(tmp_path, {"a.hip": BAD, "b.hip": "#pragma clang __debug crash\n" + BAD})
    run = devcheck(tmp_path, "--dump-summary")
    assert (run.returncode, run.out.splitlines()[0]) == (2, "unit a.hip")
    assert run.err.startswith("devcheck: error: b.hip: ")


def test_a_missing_path_is_an_error(tmp_path):
    run = devcheck(tmp_path, "--dump-summary", "missing.cu")
    assert (run.returncode, run.out) == (2, "")
    assert run.err.startswith("devcheck: error: missing.cu: ")
