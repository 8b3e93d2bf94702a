/* Time of day, and the accounts of sys/resource.h and sys/times.h. */
#ifndef __DEVCHECK_SYS_TIME_H
#define __DEVCHECK_SYS_TIME_H
#include <time.h>
__BEGIN_DECLS

struct timezone { int tz_minuteswest, tz_dsttime; };
int gettimeofday(struct timeval *, void *);
#define timersub(a, b, out) \
  ((out)->tv_sec = (a)->tv_sec - (b)->tv_sec, (out)->tv_usec = (a)->tv_usec - (b)->tv_usec)

#define RUSAGE_SELF 0
#define RUSAGE_CHILDREN (-1)
#define RLIMIT_STACK 3
#define RLIMIT_CORE 4
#define RLIMIT_NOFILE 7
#define RLIMIT_MEMLOCK 8
#define RLIMIT_AS 9
#define RLIM_INFINITY ((rlim_t)-1)
typedef uint64_t rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
struct rusage {
  struct timeval ru_utime, ru_stime;
  long ru_maxrss, ru_ixrss, ru_idrss, ru_isrss, ru_minflt, ru_majflt, ru_nswap, ru_inblock, ru_oublock,
      ru_msgsnd, ru_msgrcv, ru_nsignals, ru_nvcsw, ru_nivcsw;
};
struct tms { clock_t tms_utime, tms_stime, tms_cutime, tms_cstime; };
int getrusage(int, struct rusage *), getrlimit(int, struct rlimit *), setrlimit(int, const struct rlimit *);

__END_DECLS
#endif
