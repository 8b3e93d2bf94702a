/* Memory, conversions, the process and random numbers. */
#ifndef __DEVCHECK_STDLIB_H
#define __DEVCHECK_STDLIB_H
#include <sys/types.h>
__BEGIN_DECLS

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX ((size_t)6)
#define alloca(size) __builtin_alloca(size)
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;

void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), *aligned_alloc(size_t, size_t),
    *valloc(size_t), free(void *);
int posix_memalign(void **, size_t, size_t);
__DC_NORETURN void abort(void), exit(int), _Exit(int), quick_exit(int);
int atexit(void (*)(void)), at_quick_exit(void (*)(void)), system(const char *), putenv(char *),
    setenv(const char *, const char *, int), unsetenv(const char *), mkstemp(char *);
char *getenv(const char *), *secure_getenv(const char *), *realpath(const char *, char *), *mkdtemp(char *);
int atoi(const char *), abs(int);
long atol(const char *), labs(long), strtol(const char *, char **, int);
long long atoll(const char *), llabs(long long), strtoll(const char *, char **, int),
    strtoll_l(const char *, char **, int, locale_t);
unsigned long strtoul(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int), strtoull_l(const char *, char **, int, locale_t);
float strtof(const char *, char **), strtof_l(const char *, char **, locale_t);
double atof(const char *), strtod(const char *, char **), strtod_l(const char *, char **, locale_t);
long double strtold(const char *, char **), strtold_l(const char *, char **, locale_t);
div_t div(int, int);
ldiv_t ldiv(long, long);
lldiv_t lldiv(long long, long long);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *)),
    qsort_r(void *, size_t, size_t, int (*)(const void *, const void *, void *), void *),
    *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
int rand(void), rand_r(unsigned *);
long random(void), lrand48(void), mrand48(void);
double drand48(void), erand48(unsigned short[3]);
void srand(unsigned), srandom(unsigned), srand48(long);
int mblen(const char *, size_t), mbtowc(wchar_t *, const char *, size_t), wctomb(char *, wchar_t);
size_t mbstowcs(wchar_t *, const char *, size_t), wcstombs(char *, const wchar_t *, size_t);
#ifdef _WIN32
void *_aligned_malloc(size_t, size_t), _aligned_free(void *);
#endif

__END_DECLS
#endif
