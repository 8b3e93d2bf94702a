/* The OpenMP 5.2 runtime API. */
#ifndef __DEVCHECK_OMP_H
#define __DEVCHECK_OMP_H
#include <stddef.h>
#include <stdint.h>
__BEGIN_DECLS

typedef struct { void *__lock; } omp_lock_t;
typedef struct { void *__lock; } omp_nest_lock_t;
typedef void *omp_depend_t, *omp_interop_t;
typedef uintptr_t omp_uintptr_t, omp_event_handle_t;
typedef intptr_t omp_intptr_t;
typedef enum { omp_sched_static = 1, __DC_ENUMS(omp_sched_, dynamic, guided, auto) } omp_sched_t;
typedef enum { omp_proc_bind_false, omp_proc_bind_true, omp_proc_bind_master, omp_proc_bind_primary = 2,
               omp_proc_bind_close, omp_proc_bind_spread } omp_proc_bind_t;
typedef enum { __DC_ENUMS(omp_sync_hint_, none, uncontended, contended) omp_sync_hint_nonspeculative = 4,
               omp_sync_hint_speculative = 8 } omp_sync_hint_t, omp_lock_hint_t;
typedef enum { omp_pause_soft = 1, omp_pause_hard } omp_pause_resource_t;
enum { omp_initial_device = -1, omp_invalid_device = -2 };
#define omp_interop_none ((omp_interop_t)0)

/* Threads, teams and devices. */
#define __DC_OMP_GET(_, name) int omp_get_##name(void);
#define __DC_OMP_SET(_, name) void omp_set_##name(int);
__DC_EACH(__DC_OMP_GET, , num_threads, max_threads, thread_num, num_procs, dynamic, nested, cancellation,
          thread_limit, max_active_levels, supported_active_levels, level, active_level, num_places)
__DC_EACH(__DC_OMP_GET, , place_num, partition_num_places, default_device, num_devices, device_num, num_teams,
          team_num, initial_device, max_task_priority, max_teams, teams_thread_limit)
__DC_EACH(__DC_OMP_SET, , num_threads, dynamic, nested, max_active_levels, default_device, num_teams,
          teams_thread_limit)
int omp_in_parallel(void), omp_in_final(void), omp_in_explicit_task(void), omp_is_initial_device(void),
    omp_get_ancestor_thread_num(int), omp_get_team_size(int), omp_get_place_num_procs(int),
    omp_pause_resource(omp_pause_resource_t, int), omp_pause_resource_all(omp_pause_resource_t);
void omp_set_schedule(omp_sched_t, int), omp_get_schedule(omp_sched_t *, int *), omp_display_env(int),
    omp_get_place_proc_ids(int, int *), omp_fulfill_event(omp_event_handle_t),
    omp_display_affinity(const char *);
omp_proc_bind_t omp_get_proc_bind(void);
double omp_get_wtime(void), omp_get_wtick(void);

/* Locks. */
#define __DC_OMP_LOCK(lock) \
  void omp_init_##lock(omp_##lock##_t *), omp_destroy_##lock(omp_##lock##_t *), \
      omp_set_##lock(omp_##lock##_t *), omp_unset_##lock(omp_##lock##_t *), \
      omp_init_##lock##_with_hint(omp_##lock##_t *, omp_sync_hint_t); \
  int omp_test_##lock(omp_##lock##_t *);
__DC_OMP_LOCK(lock)
__DC_OMP_LOCK(nest_lock)

/* Device memory. */
void *omp_target_alloc(size_t size, int device), omp_target_free(void *, int device),
    *omp_get_mapped_ptr(const void *, int device), *omp_target_memset(void *, int, size_t, int device),
    *omp_target_alloc_host(size_t, int), *omp_target_alloc_device(size_t, int),
    *omp_target_alloc_shared(size_t, int), *llvm_omp_target_alloc_host(size_t, int),
    *llvm_omp_target_alloc_device(size_t, int), *llvm_omp_target_alloc_shared(size_t, int),
    *llvm_omp_target_dynamic_shared_alloc(void);
int omp_target_is_present(const void *, int), omp_target_is_accessible(const void *, size_t, int),
    omp_target_associate_ptr(const void *host, const void *device_pointer, size_t, size_t, int),
    omp_target_disassociate_ptr(const void *, int);
int omp_target_memcpy(void *dst, const void *src, size_t length, size_t dst_offset, size_t src_offset,
                      int dst_device, int src_device);
int omp_target_memcpy_async(void *dst, const void *src, size_t length, size_t dst_offset, size_t src_offset,
                            int dst_device, int src_device, int, omp_depend_t *);
int omp_target_memcpy_rect(void *dst, const void *src, size_t element_size, int dimensions, const size_t *,
                           const size_t *, const size_t *, const size_t *, const size_t *, int, int);

/* Allocators. */
typedef enum { omp_null_allocator, omp_default_mem_alloc, omp_large_cap_mem_alloc, omp_const_mem_alloc,
               omp_high_bw_mem_alloc, omp_low_lat_mem_alloc, omp_cgroup_mem_alloc, omp_pteam_mem_alloc,
               omp_thread_mem_alloc, __omp_last_allocator = UINTPTR_MAX } omp_allocator_handle_t;
typedef enum { omp_default_mem_space, omp_large_cap_mem_space, omp_const_mem_space, omp_high_bw_mem_space,
               omp_low_lat_mem_space, __omp_last_space = UINTPTR_MAX } omp_memspace_handle_t;
typedef enum { omp_atk_sync_hint = 1, __DC_ENUMS(omp_atk_, alignment, access, pool_size, fallback, fb_data,
                                                 pinned, partition) } omp_alloctrait_key_t;
typedef enum { omp_atv_false, omp_atv_true, omp_atv_contended = 3,
               __DC_ENUMS(omp_atv_, uncontended, serialized, private, all, thread, pteam, cgroup,
                          default_mem_fb, null_fb, abort_fb, allocator_fb, environment, nearest, blocked,
                          interleaved) } omp_alloctrait_value_t;
typedef struct { omp_alloctrait_key_t key; omp_uintptr_t value; } omp_alloctrait_t;
#define __DC_ALLOCATOR omp_allocator_handle_t __DC_DEFAULT(omp_null_allocator)
omp_allocator_handle_t omp_init_allocator(omp_memspace_handle_t, int, const omp_alloctrait_t[]),
    omp_get_default_allocator(void);
void omp_destroy_allocator(omp_allocator_handle_t), omp_set_default_allocator(omp_allocator_handle_t),
    *omp_alloc(size_t, __DC_ALLOCATOR), *omp_aligned_alloc(size_t, size_t, __DC_ALLOCATOR),
    *omp_calloc(size_t, size_t, __DC_ALLOCATOR), omp_free(void *, __DC_ALLOCATOR);

__END_DECLS
#endif
