/* Clocks and calendars. */
#ifndef __DEVCHECK_TIME_H
#define __DEVCHECK_TIME_H
#include <sys/types.h>
__BEGIN_DECLS

#define CLOCKS_PER_SEC ((clock_t)1000000)
#define TIME_UTC 1
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
struct timespec { time_t tv_sec; long tv_nsec; };
struct timeval { time_t tv_sec; suseconds_t tv_usec; };
struct tm {
  int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
  long tm_gmtoff;
  const char *tm_zone;
};
clock_t clock(void);
time_t time(time_t *), mktime(struct tm *), timegm(struct tm *);
double difftime(time_t, time_t);
char *asctime(const struct tm *), *ctime(const time_t *), *ctime_r(const time_t *, char *),
    *strptime(const char *, const char *, struct tm *);
struct tm *gmtime(const time_t *), *localtime(const time_t *), *gmtime_r(const time_t *, struct tm *),
    *localtime_r(const time_t *, struct tm *);
size_t strftime(char *, size_t, const char *, const struct tm *),
    strftime_l(char *, size_t, const char *, const struct tm *, locale_t);
int timespec_get(struct timespec *, int), clock_gettime(clockid_t, struct timespec *),
    clock_getres(clockid_t, struct timespec *), nanosleep(const struct timespec *, struct timespec *);
void tzset(void);

__END_DECLS
#endif
