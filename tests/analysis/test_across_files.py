"""Plain C++ and C files own the memory, and a CUDA file launches."""

import pytest

from devcheck import check
from tests import markers
from tests.command import write

FILES = {
    "solver.h": """\
class Solver {
 public:
  explicit Solver(int n);
  ~Solver();
  void step();
  void slip();
  void launch_members();
  float peek() const;

 private:
  int n_;
  float *host_, *device_;
};
void scale(float *x, int n);
extern "C" float *load_samples(int n);
extern "C" float first_of(const float *values);
extern "C" float last_of(const float *values, int n);
""",
    "solver.cpp": """\
#include <cuda_runtime.h>
#include "solver.h"
Solver::Solver(int n) : n_(n), host_(new float[n]) { cudaMalloc(&device_, n * sizeof(float)); }
Solver::~Solver() {
  delete[] host_;
  delete[] device_;  // expect: wrong-deallocator
}
void Solver::step() {
  cudaMemcpy(device_, host_, n_ * sizeof(float), cudaMemcpyHostToDevice);
  scale(device_, n_);
}
void Solver::slip() {
  cudaMemcpy(host_, device_, n_ * sizeof(float), cudaMemcpyHostToDevice);  // expect: copy-direction
  scale(host_, n_);  // expect: host-address
}
""",
    "samples.c": """\
#include <stdlib.h>
float *load_samples(int n) { return calloc(n, sizeof(float)); }
float first_of(const float *values) { return values[0]; }
float last_of(const float *values, int n) { return values[n - 1]; }
""",
    "kernels.cu": """\
#include "solver.h"
__global__ void twice(float *x) { x[threadIdx.x] *= 2; }
void scale(float *x, int n) { twice<<<1, n>>>(x); }
void Solver::launch_members() {
  twice<<<1, n_>>>(device_);
  twice<<<1, n_>>>(host_);  // expect: host-address
}
float Solver::peek() const {
  float sum = host_[0];
  return sum + device_[0];  // expect: device-address
}
float from_c() {
  float *h = load_samples(16), *d;
  cudaMalloc(&d, 64);
  twice<<<1, 16>>>(d);
  twice<<<1, 16>>>(h);  // expect: host-address
  float sum = first_of(h);
  return sum + last_of(d, 16);  // expect: device-address
}
""",
}


@pytest.fixture
def tree(tmp_path, monkeypatch):
    write(tmp_path, FILES)
    monkeypatch.chdir(tmp_path)


def marked(*names):
    return sorted((name, *marker) for name in names for marker in markers.expectations(name))


def found(report):
    return sorted((d.location.path, d.location.line, d.rule) for d in report.diagnostics)


def test_slips_across_files_are_found_with_their_paths(tree):
    report = check(".")
    assert found(report) == marked(*FILES)
    (slip,) = (
        d for d in report.diagnostics if (d.location.path, d.rule) == ("solver.cpp", "host-address")
    )
    places = [(note.location.path, note.location.line) for note in slip.notes]
    assert places[0] == ("solver.cpp", 3)
    assert {("kernels.cu", 3), ("kernels.cu", 2)} <= set(places)


@pytest.mark.parametrize("name", ["solver.cpp", "kernels.cu"])
def test_a_named_file_gets_the_findings_that_it_has_in_the_tree(tree, name):
    assert found(check(name)) == marked(name)


def test_a_store_in_another_file_withdraws_a_finding(tree, tmp_path):
    def reports_the_member():
        return ("kernels.cu", 6, "host-address") in found(check("."))

    assert reports_the_member()
    pinned = "void Solver::pin() { cudaMallocHost(&host_, n_); }\n"
    header = FILES["solver.h"].replace("void step();", "void step(), pin();")
    write(tmp_path, {"solver.h": header, "solver.cpp": FILES["solver.cpp"] + pinned})
    assert not reports_the_member()


def test_a_managed_operator_new_in_another_file_counts(tmp_path):
    user = """#include <vector>
template <class F> __global__ void call(F f) { f(); }
__global__ void set(float *x) { *x = 1; }
struct S { float v; void go() { call<<<1, 1>>>([this] __device__() { v = 1; }); } };
int main() {
  std::vector<float> values(4);
  set<<<1, 1>>>(values.data());
  set<<<1, 1>>>(new float[4]);
  (new S)->go();
}
"""
    own = "void *operator new(size_t n) { void *p; cudaMallocManaged(&p, n); return p; }\n"
    for text, count in ((f"struct Other {{ {own} }};", 3), (own, 0)):
        write(tmp_path, {"main.cu": user, "new.cu": text})
        assert len(check(tmp_path / "main.cu").diagnostics) == count
