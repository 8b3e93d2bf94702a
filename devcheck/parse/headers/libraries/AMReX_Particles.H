// AMReX's particles: their types, tiles, containers, iterators and the loops over them.
#pragma once
#include <AMReX_AmrCore.H>

#pragma clang force_cuda_host_device begin
namespace amrex {
template <int NReal, int NInt = 0> struct Particle {
  using RealType = ParticleReal;
  RealType m_pos[AMREX_SPACEDIM + NReal];
  uint64_t m_idcpu;
  int m_idata[NInt];
  RealVect pos() const {}
  RealType &pos(int) const {}
  __DEVCHECK_METHODS(RealType &, rdata) __DEVCHECK_METHODS(int &, idata, cpu) __DEVCHECK_METHODS(Long &, id)
  __DEVCHECK_FUNCTIONS(static Long, NextID)
};
template <class P, int NReal, int NInt> struct ParticleTileData {
  using ParticleType = P;
  Long m_size;
  P *m_aos;
  uint64_t *m_idcpu;
  GpuArray<ParticleReal *, NReal> m_rdata;
  GpuArray<int *, NInt> m_idata;
  ParticleReal **m_runtime_rdata;
  int **m_runtime_idata;
  __DEVCHECK_METHODS(P &, operator[]) __DEVCHECK_METHODS(ParticleReal &, pos) __DEVCHECK_METHODS(Long &, id)
  __DEVCHECK_METHODS(ParticleReal *, rdata) __DEVCHECK_METHODS(int *, idata) __DEVCHECK_METHODS(int &, cpu)
};
__DEVCHECK_FUNCTIONS(IntVect, getParticleCell) __DEVCHECK_FUNCTIONS(uint64_t, SetParticleIDandCPU)
namespace ParticleInterpolator {
struct Linear {
  template <class... A> Linear(const A &...) {}
  template <class P, class T, class F> void ParticleToMesh(const P &p, Array4<T>, int, int, int, F f) { f(p, 0); }
  template <class P, class T, class F, class G>
  void MeshToParticle(P &p, Array4<T> mesh, int, int, int, F f, G g) { g(p, 0, f(mesh, 0, 0, 0, 0)); }
};
using Nearest = Linear;
}
}
#pragma clang force_cuda_host_device end

namespace amrex {
template <class P> struct ArrayOfStructs : Gpu::DeviceVector<P> {
  Gpu::DeviceVector<P> &operator()() const {}
  __DEVCHECK_METHODS(int, numParticles, numRealParticles, numTotalParticles)
};
template <int NReal, int NInt> struct StructOfArrays {
  Gpu::DeviceVector<ParticleReal> &GetRealData(int) const {}
  Gpu::DeviceVector<int> &GetIntData(int) const {}
  std::array<Gpu::DeviceVector<ParticleReal>, NReal> &GetRealData() const {}
  std::array<Gpu::DeviceVector<int>, NInt> &GetIntData() const {}
  __DEVCHECK_METHODS(Gpu::DeviceVector<uint64_t> &, GetIdCPUData) __DEVCHECK_METHODS(int, size, numParticles)
};
template <class P, int NReal, int NInt> struct ParticleTile {
  using ParticleType = P;
  using AoS = ArrayOfStructs<P>;
  using SoA = StructOfArrays<NReal, NInt>;
  using ParticleTileDataType = ParticleTileData<P, NReal, NInt>;
  using ConstParticleTileDataType = ParticleTileDataType;
  __DEVCHECK_METHODS(AoS &, GetArrayOfStructs) __DEVCHECK_METHODS(SoA &, GetStructOfArrays)
  __DEVCHECK_METHODS(ParticleTileDataType, getParticleTileData, getConstParticleTileData)
  __DEVCHECK_METHODS(int, size, numParticles, numRealParticles, numNeighborParticles, numTotalParticles)
  __DEVCHECK_METHODS(void, define, resize, push_back, push_back_real, push_back_int)
};
#define __AMREX_COMPONENTS template <int SR, int SI = 0, int AR = 0, int AI = 0, template <class> class...>
__AMREX_COMPONENTS struct ParIter : MFIter, ParticleTile<Particle<SR, SI>, AR, AI> {
  template <class... A> ParIter(const A &...) {}
  ParticleTile<Particle<SR, SI>, AR, AI> &GetParticleTile() const {}
  __DEVCHECK_METHODS(int, GetLevel)
};
__AMREX_COMPONENTS struct ParConstIter : ParIter<SR, SI, AR, AI> { using ParIter<SR, SI, AR, AI>::ParIter; };
__AMREX_COMPONENTS class ParticleContainer {
public:
  static constexpr int NStructReal = SR, NStructInt = SI, NArrayReal = AR, NArrayInt = AI;
  using ParticleType = Particle<SR, SI>;
  using SuperParticleType = Particle<SR + AR, SI + AI>;
  using RealType = ParticleReal;
  using ParticleTileType = ParticleTile<ParticleType, AR, AI>;
  using ParticleLevel = std::map<std::pair<int, int>, ParticleTileType>;
  using AoS = typename ParticleTileType::AoS;
  using SoA = typename ParticleTileType::SoA;
  using ParIterType = ParIter<SR, SI, AR, AI>;
  using ParConstIterType = ParConstIter<SR, SI, AR, AI>;
  struct ParticleInitData {
    std::array<double, SR> real_struct_data;
    std::array<int, SI> int_struct_data;
    std::array<double, AR> real_array_data;
    std::array<int, AI> int_array_data;
  };
  template <class... A> ParticleContainer(const A &...) {}
  virtual ~ParticleContainer() {}
  __DEVCHECK_METHODS(const Geometry &, Geom) __DEVCHECK_METHODS(const BoxArray &, ParticleBoxArray)
  __DEVCHECK_METHODS(const DistributionMapping &, ParticleDistributionMap)
  __DEVCHECK_METHODS(MFIter, MakeMFIter) __DEVCHECK_METHODS(ParticleLevel &, GetParticles)
  __DEVCHECK_METHODS(ParticleTileType &, ParticlesAt, DefineAndReturnParticleTile)
  __DEVCHECK_METHODS(Long, TotalNumberOfParticles, NumberOfParticlesAtLevel) __DEVCHECK_METHODS(bool, OK)
  __DEVCHECK_METHODS(int, finestLevel, maxLevel, numLevels, NumRealComps, NumIntComps)
  __DEVCHECK_METHODS(void, Define, Redistribute, InitRandom, InitOnePerCell, InitFromAsciiFile, Checkpoint,
                     Restart, WritePlotFile, WriteAsciiFile, AddRealComp, AddIntComp, SortParticlesByCell,
                     clearParticles, reserveData, resizeData, SetVerbose)
};
__AMREX_COMPONENTS using AmrParticleContainer = ParticleContainer<SR, SI, AR, AI>;

// A loop's callable takes a particle, or a tile's data and an index, and then `X`.
namespace detail {
template <class PC, class... X> using over_particles = first_form<
    list<typename PC::ParticleType &, X...>, list<typename PC::SuperParticleType &, X...>,
    list<typename PC::ParticleTileType::ParticleTileDataType &, int, X...>>;
template <class PC, class F> using particle_result =
    typename detect<void, double, result, F, typename PC::SuperParticleType &>::type;
}
template <class PC, class Mesh, class F> void ParticleToMesh(const PC &, Mesh &, int, const F &f, bool = true) {
  detail::launch<detail::over_particles<PC, Array4<Real>>>(f);
}
template <class PC, class Mesh, class F> void MeshToParticle(PC &, const Mesh &, int, const F &f) {
  detail::launch<detail::over_particles<PC, Array4<const Real>>>(f);
}
#define __AMREX_PARTICLE_REDUCE(unused, name)                                                             \
  template <class PC, class... A, class = typename PC::ParticleType>                                      \
  detail::particle_result<PC, detail::last<A...>> name(const PC &, const A &...) {                        \
    detail::launch<detail::over_particles<PC>>(detail::make<const detail::last<A...> &>());               \
  }
__DEVCHECK_EACH(__AMREX_PARTICLE_REDUCE, , ReduceSum, ReduceMin, ReduceMax, ReduceLogicalAnd, ReduceLogicalOr)
}  // namespace amrex
