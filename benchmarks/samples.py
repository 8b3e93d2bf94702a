"""Generated HIP files, each with its own choice and order of everyday standard headers."""

from pathlib import Path
from random import Random

# Each header comes with a host statement that uses it.
_HEADERS = {
    "algorithm": "total += std::max(n, 4);",
    "array": "total += std::array<int, 3>{1, 2, 3}[1];",
    "cassert": "assert(n > 0);",
    "chrono": "total += std::chrono::steady_clock::now().time_since_epoch().count();",
    "cmath": "total += std::sqrt(total);",
    "cstdint": "total += std::uint32_t(n);",
    "cstdio": 'std::printf("%d\\n", n);',
    "cstdlib": "total += std::rand();",
    "cstring": 'total += std::strlen("name");',
    "iostream": "std::cout << n << std::endl;",
    "map": "total += std::map<int, int>{{n, 1}}.size();",
    "memory": "total += *std::make_unique<int>(n);",
    "numeric": "total += std::accumulate(&n, &n + 1, 0);",
    "random": "total += std::mt19937(n)();",
    "string": "total += std::to_string(n).size();",
    "vector": "total += std::vector<float>(n).size();",
}

_KERNEL = """
struct Params{id} {{ int count; float scale; double offset[{width}]; }};

template <typename T> __host__ __device__ inline T blend{id}(T x, T y, T weight) {{
  return x * weight + y * (T(1) - weight);
}}

__global__ void step{id}(float *out, const float *in, Params{id} p) {{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= p.count) return;
  float sum = 0;
  for (int k = 0; k < {width}; ++k) sum += sqrtf(in[i] + p.offset[k]);
  out[i] = blend{id}(sum, in[i], p.scale);
}}

void launch{id}(float *out, const float *in, int n) {{
  step{id}<<<(n + 255) / 256, 256>>>(out, in, Params{id}{{n, 0.5f, {{}}}});
}}
"""

_HOST = """
double run{id}(int n) {{
  double total = 0;
  {uses}
  float *data;
  if (hipMalloc(&data, n * sizeof(float)) != hipSuccess) return 0;
  launch{id}_0(data, data, n);
  return hipFree(data) == hipSuccess ? total : 0;
}}
"""


def source(number: int, kernels: int = 3) -> str:
    """The same text for the same arguments. It compiles, and devcheck finds nothing in it."""
    random = Random(number)
    headers = random.sample(sorted(_HEADERS), random.randint(3, 8))
    includes = headers.copy()
    includes.insert(random.choice([0, len(headers)]), "hip/hip_runtime.h")
    return "".join(
        [
            *(f"#include <{name}>\n" for name in includes),
            *(
                _KERNEL.format(id=f"{number}_{k}", width=random.randint(2, 9))
                for k in range(kernels)
            ),
            _HOST.format(id=number, uses="\n  ".join(_HEADERS[name] for name in headers)),
        ]
    )


def write_files(folder: Path, count: int, kernels: int = 3) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"unit{number:03}.hip" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_text(source(number, kernels))
    return paths


def write_namesakes(folder: Path, count: int) -> list[Path]:
    """Each unit has a header of the same name near by, which no flag finds."""
    paths = []
    for number in range(count):
        (top := folder / f"part{number}" / "include").mkdir(parents=True)
        (top / "common.h").write_text(f"struct Part {{ int values[{number + 1}]; }};\n")
        paths.append(top.parent / "unit.hip")
        paths[-1].write_text(f'#include "common.h"\n__global__ void run{number}(Part part) {{}}\n')
    return paths


def write_chain(folder: Path, count: int) -> list[Path]:
    """One chain of calls, with a finding in each function."""
    step = "__device__ double f{0}(double x) {{ return f{1}(x) * 0.1L; }}\n"
    steps = "".join(step.format(number + 1, number) for number in range(count))
    last = f"__global__ void run(double *x) {{ *x = f{count}(*x); }}\n"
    folder.mkdir()
    (path := folder / "chain.hip").write_text(f"__device__ double f0(double x);\n{steps}{last}")
    return [path]


def write_program(folder: Path, count: int) -> list[Path]:
    """One `main` that hands its buffer to a launcher in each other unit."""
    folder.mkdir()
    runtime = "#include <hip/hip_runtime.h>\n"
    for n in range(count):
        kernel = f"__global__ void k{n}(float *x) {{ *x = {n}; }}\n"
        launcher = f"void launch{n}(float *x) {{ k{n}<<<1, 1>>>(x); }}\n"
        (folder / f"unit{n}.hip").write_text(runtime + kernel + launcher)
    declared = "".join(f"void launch{n}(float *x);\n" for n in range(count))
    calls = "".join(f"  launch{n}(x);\n" for n in range(count))
    main = f"int main() {{\n  float *x;\n  hipMalloc(&x, sizeof(float));\n{calls}}}\n"
    (folder / "main.cpp").write_text(runtime + declared + main)
    return sorted(folder.iterdir())


def edited(text: str, edit: int) -> str:
    """A change to the code, different for each edit so that no cached result serves."""
    if "float sum = 0;" not in text:
        return f"{text}\ninline int edit() {{ return {edit}; }}\n"
    return text.replace("float sum = 0;", f"float sum = {edit};", 1)
