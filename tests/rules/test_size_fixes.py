"""The edits that the rules about sizes suggest."""

import pytest

from devcheck import check
from tests.command import devcheck, write

UPLOAD = """\
void upload(const float *host, int n) {{
  float *device;
  cudaMalloc(&device, {room});
  cudaMemcpy(device, host, {size}, cudaMemcpyHostToDevice);
}}
"""


def upload(room, size):
    return UPLOAD.format(room=room, size=size)


@pytest.mark.parametrize(("count", "edited"), [("n", "n"), ("n + 1", "(n + 1)"), ("N", "(N)")])
def test_a_missing_sizeof_is_suggested(tmp_path, count, edited):
    write(tmp_path, {"a.cu": "#define N 10 + 6\n" + upload(count, f"({count}) * sizeof(float)")})
    (found,) = check(tmp_path / "a.cu").diagnostics
    assert [edit.replacement for edit in found.suggestion.edits] == [f"{edited} * sizeof(float)"]


def test_fix_leaves_a_size_alone(tmp_path):
    write(tmp_path, {"a.cu": (source := upload("n * sizeof(float)", "n * sizeof(double)"))})
    assert devcheck(tmp_path, "--fix").returncode == 1
    assert (tmp_path / "a.cu").read_text() == source
    (found,) = check(tmp_path / "a.cu").diagnostics
    (edit,) = found.suggestion.edits
    assert (edit.original, edit.replacement) == ("sizeof(double)", "sizeof(float)")
    assert "`n * sizeof(double)`" in found.message
    assert "`n * sizeof(float)`" in found.message


def test_a_template_gets_no_edit_for_one_of_its_instances(tmp_path):
    source = upload("n", "n * sizeof(T)").replace("float", "T")
    write(tmp_path, {"a.cu": f"template <class T> {source}template void upload(const int *, int);"})
    (found,) = check(tmp_path / "a.cu").diagnostics
    assert (found.rule, found.fix, found.suggestion) == ("byte-count", None, None)


def test_a_size_is_followed_into_another_file(tmp_path, monkeypatch):
    main = """\
#include <cuda_runtime.h>
void clear(float *x, int n);
int main(int n, char **) {
  float *x;
  cudaMalloc(&x, n * sizeof(float));
  clear(x, n);
  clear(x, n + 1);
}
"""
    clear = "void clear(float *x, int n) { cudaMemset(x, 0, n * sizeof(float)); }\n"
    write(tmp_path, {"main.cpp": main, "clear.cu": clear})
    monkeypatch.chdir(tmp_path)
    for path in (".", "main.cpp"):
        (found,) = check(path).diagnostics
        assert (found.rule, found.location.path, found.location.line) == (
            "buffer-overrun",
            "main.cpp",
            7,
        )
