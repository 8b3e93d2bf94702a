// AMReX's mesh hierarchy, with the tagging, boundary and interpolation types that its users touch.
#pragma once
#include <AMReX.H>

#pragma clang force_cuda_host_device begin
namespace amrex {
namespace BCType {
enum mathematicalBndryTypes {
  bogus = -666, reflect_odd = -1, int_dir, reflect_even, foextrap, ext_dir, hoextrap, hoextrapcc, ext_dir_cc
};
}
struct BCRec {
  int bc[2 * AMREX_SPACEDIM];
  template <class... A> BCRec(const A &...) {}
  const int *lo() const, *hi() const, *data() const;
  int lo(int) const, hi(int) const;
  __DEVCHECK_METHODS(void, setLo, setHi)
};
// A boundary functor fills one ghost cell.
namespace detail {
using fill_boundary = call_with<const IntVect &, const Array4<Real> &, int, int, const GeometryData &, Real,
                                const BCRec *, int, int>;
}
}
#pragma clang force_cuda_host_device end

namespace amrex {
struct TagBox : BaseFab<char> { enum TagVal { CLEAR, BUF, SET }; };
class TagBoxArray : public FabArray<TagBox> { public: using FabArray::FabArray; };
#define __AMREX_LEVELS(Type, name) const Vector<Type> &name() const; const Type &name(int) const;
class AmrMesh {
public:
  template <class... A> AmrMesh(const A &...) {}
  virtual ~AmrMesh();
  __AMREX_LEVELS(Geometry, Geom) __AMREX_LEVELS(BoxArray, boxArray) __AMREX_LEVELS(IntVect, refRatio)
  __AMREX_LEVELS(DistributionMapping, DistributionMap)
  __DEVCHECK_METHODS(int, Verbose, maxLevel, finestLevel, MaxRefRatio, nErrorBuf)
  __DEVCHECK_METHODS(Long, CountCells) __DEVCHECK_METHODS(IntVect, maxGridSize, blockingFactor)
  __DEVCHECK_METHODS(void, SetBoxArray, SetDistributionMap, SetGeometry, SetFinestLevel, SetMaxGridSize,
                     SetBlockingFactor, MakeNewGrids)
  virtual void ErrorEst(int, TagBoxArray &, Real, int);
  virtual void MakeNewLevelFromScratch(int, Real, const BoxArray &, const DistributionMapping &);
  virtual void PostProcessBaseGrids(BoxArray &) const;

protected:
  int verbose, max_level, finest_level;
  Vector<IntVect> ref_ratio, blocking_factor, max_grid_size, n_error_buf;
  Vector<Geometry> geom;
  Vector<DistributionMapping> dmap;
  Vector<BoxArray> grids;
};
struct ParGDBBase;
class AmrCore : public AmrMesh {
public:
  using AmrMesh::AmrMesh;
  ParGDBBase *GetParGDB() const;
  void InitFromScratch(Real);
  virtual void regrid(int, Real, bool = false);
  __DEVCHECK_METHODS(void, printGridSummary)

protected:
  virtual void MakeNewLevelFromCoarse(int, Real, const BoxArray &, const DistributionMapping &);
  virtual void RemakeLevel(int, Real, const BoxArray &, const DistributionMapping &);
  virtual void ClearLevel(int);
};

struct Interpolater {};
extern Interpolater pc_interp, cell_cons_interp, cell_bilinear_interp, node_bilinear_interp, lincc_interp,
    face_linear_interp, quartic_interp;
struct FluxRegister {
  template <class... A> FluxRegister(const A &...) {}
  __DEVCHECK_METHODS(void, define, setVal, CrseInit, CrseAdd, FineAdd, Reflux)
};
template <class F> struct GpuBndryFuncFab {
  GpuBndryFuncFab() = default;
  GpuBndryFuncFab(const F &f) { detail::launch<detail::fill_boundary>(f); }
};
__DEVCHECK_TAGS(CpuBndryFuncFab, PhysBCFunctNoOp)
template <class F> struct PhysBCFunct {
  template <class... A> PhysBCFunct(const A &...) {}
  __DEVCHECK_METHODS(void, operator(), FillBoundary)
};
__DEVCHECK_FUNCTIONS(void, FillDomainBoundary, InterpFromCoarseLevel, setBC)
// The sources and their times are often braced lists.
#define __AMREX_SOURCES const Vector<MultiFab *> &, const Vector<Real> &
template <class... A> void FillPatchSingleLevel(MultiFab &, Real, __AMREX_SOURCES, A &&...) {}
template <class... A> void FillPatchTwoLevels(MultiFab &, Real, __AMREX_SOURCES, __AMREX_SOURCES, A &&...) {}
}  // namespace amrex
