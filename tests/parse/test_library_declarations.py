"""Everyday use of each built-in portability library parses without an error on both sides."""

import pytest

from tests.parsing import errors

SYCL = r"""
#include <CL/sycl.hpp>
using namespace cl::sycl;
struct Particle { float4 position; half mass; };
static_assert(sizeof(float3) == 16 && alignof(double4) == 32 && sizeof(half2) == 4);
SYCL_EXTERNAL float twice(float x);
void run(std::vector<float> &data, size_t n) try {
  queue q(gpu_selector_v, [](exception_list) {}, {property::queue::in_order()});
  queue plain{default_selector_v}, fallback;
  std::cout << q.get_device().get_info<info::device::name>() << q.get_device().has(aspect::fp64);
  buffer in(data);
  buffer<float, 2> grid(data.data(), range<2>(n, n));
  buffer<Particle> particles{range{n}};
  float *sum = malloc_shared<float>(1, q);
  int *counts = static_cast<int *>(malloc_device(n, q));
  event done = q.submit([&](handler &h) {
    accessor a(in, h, read_only);
    accessor p{particles, h, write_only, no_init};
    auto g = grid.get_access<access::mode::read_write>(h);
    local_accessor<float, 1> tile(range<1>(64), h), other(64, h);
    stream out(1024, 256, h);
    h.parallel_for<class Tiled>(nd_range<2>({n, n}, {8, 8}), [=](nd_item<2> item) {
      size_t i = item.get_global_id(0);
      tile[item.get_local_linear_id()] = g[item.get_global_id()] + g[i][1] + a[i];
      group_barrier(item.get_group());
      item.barrier(access::fence_space::local_space);
      float total = reduce_over_group(item.get_sub_group(), tile[0], plus<>());
      p[i].position = float4(total) * 2.0f + normalize(float4{1, 2, 3, 4});
      p[i].mass = sycl::sqrt(p[i].position.x()) * half(2) + sycl::max(total, 1.0f);
      float *raw = tile.get_multi_ptr<access::decorated::no>().get();
      atomic_ref<int, memory_order::relaxed, memory_scope::device>(counts[0]).fetch_add(*raw);
      out << i << sycl::endl;
    });
  });
  q.parallel_for(n, done, [=](id<1> i) { if (i < n) counts[i] = counts[i + 1] + i; }).wait();
  q.parallel_for(range{n, n}, {done, done}, [=](item<2> i) { counts[i.get_linear_id()] = i[1]; });
  q.parallel_for(range<1>(n), reduction(sum, 0.0f, plus<float>()), [=](int i, auto &s) { s += i; });
  q.submit([&](handler &h) {
    h.depends_on({done, done});
    h.parallel_for_work_group(range<1>(4), range<1>(8), [=](group<1> g) {
      g.parallel_for_work_item([&](h_item<1> i) { counts[i.get_global_id(0)] = 1; });
    });
  });
  q.single_task<class One>([=] { *sum = twice(*sum); });
  q.submit([&](handler &h) { h.host_task([=] { std::printf("%f", *sum); }); });
  q.memcpy(data.data(), sum, 4, {done}).wait();
  q.fill(counts, 0, n);
  host_accessor result(in, read_only);
  data[0] = result[0];
  free(sum, q);
} catch (const sycl::exception &e) {
  std::cerr << e.what();
}
"""

THRUST = r"""
#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/sort.h>
struct Saxpy {
  template <class Tuple> __device__ void operator()(Tuple t) const { thrust::get<1>(t) +=
      thrust::get<0>(t); }
};
struct EveryOther : thrust::iterator_adaptor<EveryOther, thrust::device_ptr<float>> {
  using iterator_adaptor::iterator_adaptor;
};
__global__ void in_kernel(int *p, thrust::complex<float> *z) {
  thrust::sort(thrust::seq, p, p + 4);
  p[0] = thrust::reduce(thrust::device, p, p + 4);
  z[0] = thrust::exp(z[1] * 2.0f) + thrust::abs(z[2]);
  z[0] += z[1];
}
float run(int n, int *raw) {
  using namespace thrust::placeholders;
  thrust::host_vector<float> h(n, 1);
  thrust::generate(h.begin(), h.end(), rand);
  thrust::device_vector<float> x = h, y(n);
  thrust::device_vector<int> keys{1, 2, 3};
  std::vector<float> back(n);
  auto both = thrust::make_zip_iterator(thrust::make_tuple(x.begin(), y.begin()));
  thrust::for_each(both, both + n, Saxpy());
  thrust::for_each_n(both, n, thrust::make_zip_function([] __device__(float a,
      float &b) { b = a; }));
  thrust::transform(x.begin(), x.end(), y.begin(), y.begin(), 2 * _1 + _2);
  thrust::sort_by_key(keys.begin(), keys.end(), both, thrust::greater<int>());
  thrust::sequence(thrust::device, raw, raw + n);
  auto ends = thrust::reduce_by_key(keys.begin(), keys.end(), x.begin(),
      thrust::make_discard_iterator(),
                                    y.begin());
  y.erase(ends.second, y.end());
  thrust::copy(y.begin(), y.end(), back.begin());
  thrust::copy(y.begin(), y.end(), std::ostream_iterator<float>(std::cout, " "));
  auto squares = thrust::make_transform_iterator(thrust::counting_iterator<int>(0),
                                                 [] __device__(int i) { return i * i; });
  in_kernel<<<1, 1>>>(thrust::raw_pointer_cast(keys.data()), nullptr);
  return thrust::reduce(squares, squares + n) + *thrust::max_element(x.begin(), x.end()) + x[0] +
         thrust::reduce(EveryOther(x.data()), EveryOther(x.data() + n));
}
"""

CUB = r"""
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/tuple>
#include <hipcub/hipcub.hpp>
__global__ void scan(int *p, cuda::atomic<int, cuda::thread_scope_device> *count) {
  using Scan = cub::BlockScan<int, 128, cub::BLOCK_SCAN_WARP_SCANS>;
  using Load = hipcub::BlockLoad<int, 128, 4, hipcub::BLOCK_LOAD_WARP_TRANSPOSE>;
  __shared__ union { Scan::TempStorage scan; Load::TempStorage load; } storage;
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  int items[4], total;
  init(&barrier, 128);
  Load(storage.load).Load(p, items);
  Scan(storage.scan).ExclusiveScan(items, items, 0, [](auto a, auto b) { return a + b; }, total);
  barrier.arrive_and_wait();
  auto [low, high] = cuda::std::make_tuple(cuda::std::min(total, 1),
      cuda::std::numeric_limits<int>::max());
  cuda::std::array<float, 2> pair{cuda::std::sqrt(1.0f * low), 1.0f * high};
  count->fetch_add(pair[0], cuda::std::memory_order_relaxed);
}
void run(int *in, int *out, int n) {
  size_t bytes = 0;
  cub::DoubleBuffer<int> keys(in, out);
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, n);
  cub::DeviceScan::InclusiveSum(nullptr, bytes, in, out, n, 0);
  cub::DeviceSelect::If(nullptr, bytes, in, out, out, n, [] __device__(int x) { return x > 0; });
  cub::DeviceReduce::ReduceByKey(nullptr, bytes, in, out, in, out, out, cub::Sum(), n);
}
"""

KOKKOS = r"""
#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
struct Largest {
  using value_type = double;
  struct Tag {};
  Kokkos::View<const double *> v;
  KOKKOS_INLINE_FUNCTION void operator()(const Tag &, int i, double &most) const { most += v[i]; }
  KOKKOS_INLINE_FUNCTION void join(double &to, const double &from) const { to = Kokkos::max(to,
      from); }
};
int main(int argc, char **argv) {
  Kokkos::ScopeGuard guard(argc, argv);
  using Team = Kokkos::TeamPolicy<Kokkos::Schedule<Kokkos::Dynamic>>;
  using Scratch = Kokkos::View<double *, Kokkos::DefaultExecutionSpace::scratch_memory_space,
                               Kokkos::MemoryTraits<Kokkos::Unmanaged>>;
  int n = argc;
  Kokkos::View<double *[3], Kokkos::LayoutRight> a("a", n);
  Kokkos::View<double *> v(Kokkos::view_alloc(Kokkos::WithoutInitializing, "v"), n);
  Kokkos::View<double *>::HostMirror h = Kokkos::create_mirror_view(v);
  auto copy = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), a);
  v = Kokkos::subview(a, Kokkos::ALL, 0);
  Kokkos::deep_copy(h, v);
  Kokkos::Random_XorShift64_Pool<> pool(1);
  Kokkos::parallel_for("fill", Kokkos::MDRangePolicy<Kokkos::Rank<2>>({0, 0}, {n, 3}),
                       KOKKOS_LAMBDA(int i, int j) {
                         a(i, j) = Kokkos::sqrt(pool.get_state().drand());
                       });
  double sum, low;
  Kokkos::parallel_reduce(Kokkos::RangePolicy<Largest::Tag>(0, n), Largest{v}, sum);
  Kokkos::parallel_reduce("two", n, KOKKOS_LAMBDA(int i, double &s,
      double &m) { s += v(i); m = v(i); },
                          sum, Kokkos::Min<double>(low));
  Kokkos::parallel_scan(n, KOKKOS_LAMBDA(int i, int &partial, bool last) {
    if (last) v(i) = partial;
  });
  Kokkos::parallel_for(Team(n, Kokkos::AUTO).set_scratch_size(0,
      Kokkos::PerTeam(Scratch::shmem_size(8))),
                       KOKKOS_LAMBDA(const Team::member_type &team) {
    Scratch tile(team.team_scratch(0), 8);
    double row = 0;
    Kokkos::parallel_reduce(Kokkos::TeamThreadRange(team, 3), [&](int j,
        double &s) { s += tile(j); }, row);
    Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, 0, n), [&](auto j) { tile(j) = row; });
    Kokkos::single(Kokkos::PerTeam(team), [&] { Kokkos::atomic_add(&v(team.league_rank()), row); });
  });
  Kokkos::parallel_for(Kokkos::RangePolicy<Kokkos::OpenMP>(0, n), [&](int i) {
    std::cout << copy(i, 0);
  });
  Kokkos::fence();
}
"""

RAJA = r"""
#include <RAJA/RAJA.hpp>
double run(double *p, int n) {
  RAJA::TypedRangeSegment<int> all(0, n);
  RAJA::View<double, RAJA::Layout<2>> a(p, n, n);
  RAJA::ReduceSum<RAJA::cuda_reduce, double> sum(0);
  double total = 0;
  RAJA::forall<RAJA::cuda_exec<256>>(all, [=] RAJA_DEVICE(int i) {
    sum += a(i, 0);
    RAJA::atomicAdd<RAJA::cuda_atomic>(p, 1.0);
  });
  RAJA::forall<RAJA::hip_exec<256>>(all, RAJA::expt::Reduce<RAJA::operators::plus>(&total),
      [=] RAJA_DEVICE(int i, RAJA::expt::ValOp<double, RAJA::operators::plus> &t) { t += p[i]; });
  RAJA::forall<RAJA::seq_exec>(all, [&](auto i) { std::cout << i; });
  using Nest = RAJA::KernelPolicy<RAJA::statement::CudaKernel<
      RAJA::statement::For<0, RAJA::cuda_thread_x_loop, RAJA::statement::Lambda<0>>>>;
  RAJA::kernel<Nest>(RAJA::make_tuple(all, all), [=] RAJA_DEVICE(int i, int j) { a(i, j) = 0; });
  RAJA::launch<RAJA::LaunchPolicy<RAJA::cuda_launch_t<false>>>(
      RAJA::LaunchParams(RAJA::Teams(n), RAJA::Threads(8)),
          [=] RAJA_HOST_DEVICE(RAJA::LaunchContext context) {
        RAJA::loop<RAJA::LoopPolicy<RAJA::cuda_block_x_direct>>(context, all, [&](int i) {
          p[i] = 0;
        });
      });
  return sum.get();
}
"""

AMREX = r"""
#include <AMReX_MultiFab.H>
#include <AMReX_Print.H>
using namespace amrex;
AMREX_GPU_HOST_DEVICE AMREX_FORCE_INLINE Real half_of(Real x) {
  return 0.5_rt * amrex::max(x, 0.0_rt);
}
void run(const Geometry &geometry, int n) {
  Box domain(IntVect(AMREX_D_DECL(0, 0, 0)), IntVect(n - 1));
  BoxArray boxes(domain);
  MultiFab field(boxes, DistributionMapping(boxes), 2, 1);
  GpuArray<Real, AMREX_SPACEDIM> dx = geometry.CellSizeArray();
  Gpu::DeviceVector<Real> values(n);
  Real *p = values.data();
  ReduceOps<ReduceOpSum, ReduceOpMax> ops;
  ReduceData<Real, int> data(ops);
  for (MFIter tile(field, TilingIfNotGPU()); tile.isValid(); ++tile) {
    const Box &box = tile.tilebox();
    auto const &a = field.array(tile);
    Array4<const Real> b = field.const_array(tile);
    ParallelFor(grow(box, 1), [=] AMREX_GPU_DEVICE(int i, int j, int k) {
      a(i, j, k) = half_of(dx[0]);
    });
    ParallelFor(box, 2, [=] AMREX_GPU_DEVICE(int i, int j, int k, int c) {
      a(i, j, k, c) = b(i, j, k);
    });
    ParallelForRNG(box, [=] AMREX_GPU_DEVICE(int i, int j, int k, RandomEngine const &e) {
      *p = Random(e);
    });
    launch(box, [=] AMREX_GPU_DEVICE(Box const &part) { *p = lbound(part).x; });
    AMREX_HOST_DEVICE_FOR_3D(box, i, j, k, { Gpu::Atomic::AddNoRet(p, b(i, j, k)); });
    ops.eval(box, data, [=] AMREX_GPU_DEVICE(int i, int j, int k) -> decltype(data)::Type {
      return {b(i, j, k), i};
    });
  }
  auto all = field.arrays();
  ParallelFor(field, [=] AMREX_GPU_DEVICE(int box, int i, int j, int k) { all[box](i, j, k) = 0; });
  ParallelFor(n, [=] AMREX_GPU_DEVICE(int i) { p[i] = i; });
  Print() << get<0>(data.value()) << std::endl;
}
"""

TORCH = r"""
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>
template <class T>
__global__ void scale(torch::PackedTensorAccessor32<T, 2, torch::RestrictPtrTraits> a,
    const T *factor) {
  at::acc_type<T, true> x = a[blockIdx.x][threadIdx.x];
  a[blockIdx.x][threadIdx.x] = x * *factor;
}
torch::Tensor scaled(torch::Tensor input) {
  TORCH_CHECK(input.is_cuda() && input.dtype() != torch::kInt32, "got ", input.sizes());
  const at::cuda::OptionalCUDAGuard guard(device_of(input));
  auto out = torch::zeros({input.size(0), 4}, input.options().dtype(torch::kFloat32)).view({-1, 4});
  AT_DISPATCH_FLOATING_TYPES_AND2(at::kHalf, at::ScalarType::BFloat16, input.scalar_type(),
      "scale", ([&] {
    scale<scalar_t><<<1, 4, 0, at::cuda::getCurrentCUDAStream()>>>(
        out.packed_accessor32<scalar_t, 2, torch::RestrictPtrTraits>(), input.data_ptr<scalar_t>());
  }));
  return out * 2 + torch::empty_like(input);
}
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("scaled", &scaled, "Scales.", py::arg("input")); }
"""

ONEAPI = r"""
#include <dpc_common.hpp>
#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/random>
#include <oneapi/mkl/rng/device.hpp>
#include <sycl/sycl.hpp>
using namespace sycl;
using namespace std;
namespace rng = oneapi::mkl::rng;
void run(queue &q, buffer<int> keys, buffer<int> values, float *p) {
  q = queue(default_selector_v, dpc_common::exception_handler);
  auto policy = dpl::execution::make_device_policy(q);
  auto k = dpl::begin(keys), v = dpl::begin(values);
  auto both = dpl::make_zip_iterator(k, v);
  stable_sort(policy, both, both + 8, [](auto a, auto b) { return get<0>(a) < get<0>(b); });
  auto ends = dpl::reduce_by_segment(policy, k, k + 8, v, k, v);
  dpl::upper_bound(policy, k, ends.first, dpl::counting_iterator(0), dpl::counting_iterator(8), v);
  bool same = equal(policy, k, k + 1, v, v + 1) && equal(policy, k, k + 1, v) && equal(k, k + 1, v);
  rng::philox4x32x10 engine(q, 1);
  rng::generate(rng::uniform<float>(), engine, 4, p).wait();
  q.parallel_for(4, [=](item<1> i) {
    dpl::minstd_rand first(777, i.get_linear_id());
    rng::device::philox4x32x10<2> second(1, i.get_id(0));
    rng::device::gaussian<float> normal(0, 1);
    p[i] = dpl::uniform_real_distribution<float>()(first) + generate(normal, second).y();
  });
}
"""

ROCPRIM = r"""
#include <rocprim/rocprim.hpp>
#include <rocrand/rocrand_kernel.h>
__global__ void total(float *p) {
  using Reduce = rocprim::block_reduce<float, 256>;
  __shared__ Reduce::storage_type storage;
  rocrand_state_xorwow state;
  rocrand_init(1, rocprim::lane_id(), 0, &state);
  Reduce().reduce(__ocml_exp_f32(rocrand_uniform(&state)), *p, storage, rocprim::plus<float>());
}
void run(float *p, size_t bytes, hipStream_t stream) {
  rocprim::reduce(nullptr, bytes, p, p, 4, rocprim::maximum<float>(), stream);
  rocprim::exclusive_scan(nullptr, bytes, p, p, 0.0f, 4);
}
"""

CUDA_SAMPLES = r"""
#include <helper_math.h>
#include <nvfunctional>
#include <thrust/device_vector.h>
inline __device__ float3 operator-(float3 a, float3) { return a; }
__global__ void shade(float3 *ray, float4 *colour) {
  nvstd::function<float(float)> curve = [](float x) { return clamp(x, 0.0f, 1.0f); };
  *ray += normalize(cross(ray[1], ray[2]) - make_float3(*colour)) * 2 / length(-*ray);
  *colour = lerp(*colour, make_float4(*ray, curve(dot(*ray, make_float3(1)))), 0.5f);
}
void run(thrust::device_vector<float> &v, const thrust::device_vector<int> &index) {
  v[0] = v[index[0]] = index[1];
  v[1] += 2 * v[0]++;
  thrust::swap(v[0], v[1]);
  thrust::fill(v.begin(), v.end(), v.back());
  std::cout << v[0] << (v[1] < index[0]);
}
"""

SAMPLES = {
    "oneapi": ONEAPI,
    "rocprim": ROCPRIM,
    "cuda-samples": CUDA_SAMPLES,
    "sycl": SYCL,
    "thrust": THRUST,
    "cub": CUB,
    "kokkos": KOKKOS,
    "raja": RAJA,
    "amrex": AMREX,
    "torch": TORCH,
}
LANGUAGES = {"sycl": "sycl", "oneapi": "sycl", "rocprim": "hip"}
LAYERS = ("kokkos", "raja", "amrex")


@pytest.mark.parametrize("side", ["host", "device"])
@pytest.mark.parametrize("library", SAMPLES)
def test_everyday_use_parses(library, side):
    assert errors(SAMPLES[library], LANGUAGES.get(library, "cuda"), side) == []


def test_libraries_parse_together_as_hip():
    source = "".join(SAMPLES[library] for library in ("thrust", "cub", "kokkos", "raja", "torch"))
    assert errors(source, "hip", "device") == []


def test_layers_parse_as_plain_cpp():
    assert (
        errors("".join(SAMPLES[library] for library in LAYERS), "openmp", "host", suffix=".cpp")
        == []
    )


@pytest.mark.parametrize(("language", "side"), [("openmp", "host"), ("sycl", "device")])
def test_torch_has_its_half_types_outside_cuda(language, side):
    source = "#include <torch/extension.h>\nfloat f = at::Half(1) + float(at::BFloat16(2));"
    assert errors(source, language, side) == []
