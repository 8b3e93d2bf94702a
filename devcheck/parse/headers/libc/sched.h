/* Scheduling and CPU sets. */
#ifndef __DEVCHECK_SCHED_H
#define __DEVCHECK_SCHED_H
#include <time.h>
__BEGIN_DECLS

#define SCHED_OTHER 0
#define SCHED_FIFO 1
#define SCHED_RR 2
#define CPU_SETSIZE 1024
struct sched_param { int sched_priority; };
typedef struct { uint64_t __bits[16]; } cpu_set_t;
int sched_yield(void), sched_getcpu(void), sched_getaffinity(pid_t, size_t, cpu_set_t *),
    sched_setaffinity(pid_t, size_t, const cpu_set_t *), CPU_ISSET(int, const cpu_set_t *),
    CPU_COUNT(const cpu_set_t *);
void CPU_ZERO(cpu_set_t *), CPU_SET(int, cpu_set_t *), CPU_CLR(int, cpu_set_t *);

__END_DECLS
#endif
