/* No include guard: assert follows NDEBUG at each inclusion. */
#include <features.h>
#ifndef __DEVCHECK_ASSERT_H
#define __DEVCHECK_ASSERT_H
__BEGIN_DECLS
__DC_NORETURN void __assert_fail(const char *, const char *, unsigned, const char *);
#ifdef __DC_GPU
__DC_D __DC_NORETURN void __assert_fail(const char *, const char *, unsigned, const char *);
#endif
__END_DECLS
#if !defined(__cplusplus) && __STDC_VERSION__ < 202311L
#define static_assert _Static_assert
#endif
#endif

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, ""))
#endif
