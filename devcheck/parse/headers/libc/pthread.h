/* POSIX threads and semaphores. */
#ifndef __DEVCHECK_PTHREAD_H
#define __DEVCHECK_PTHREAD_H
#include <sched.h>
__BEGIN_DECLS

typedef uint64_t pthread_t;
typedef unsigned pthread_key_t;
typedef int pthread_once_t, pthread_spinlock_t;
#define __DC_SYNC_OBJECT(name, words) \
  typedef struct { int64_t __state[words]; } name##_t; \
  typedef struct { int __state; } name##attr_t; \
  int name##_destroy(name##_t *), name##attr_init(name##attr_t *), name##attr_destroy(name##attr_t *);
__DC_SYNC_OBJECT(pthread_mutex, 5)
__DC_SYNC_OBJECT(pthread_cond, 6)
__DC_SYNC_OBJECT(pthread_rwlock, 7)
__DC_SYNC_OBJECT(pthread_barrier, 4)
typedef struct { int64_t __state[7]; } pthread_attr_t;
typedef struct { int64_t __state[4]; } sem_t;
#define PTHREAD_MUTEX_INITIALIZER {{0}}
#define PTHREAD_COND_INITIALIZER {{0}}
#define PTHREAD_RWLOCK_INITIALIZER {{0}}
#define PTHREAD_ONCE_INIT 0
enum { PTHREAD_MUTEX_NORMAL, PTHREAD_MUTEX_RECURSIVE, PTHREAD_MUTEX_ERRORCHECK };
enum { PTHREAD_CREATE_JOINABLE, PTHREAD_CREATE_DETACHED };

pthread_t pthread_self(void);
__DC_NORETURN void pthread_exit(void *);
void *pthread_getspecific(pthread_key_t);
int pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *),
    pthread_join(pthread_t, void **), pthread_detach(pthread_t), pthread_cancel(pthread_t),
    pthread_equal(pthread_t, pthread_t), pthread_once(pthread_once_t *, void (*)(void)),
    pthread_key_create(pthread_key_t *, void (*)(void *)), pthread_key_delete(pthread_key_t),
    pthread_setspecific(pthread_key_t, const void *), pthread_setname_np(pthread_t, const char *),
    pthread_setaffinity_np(pthread_t, size_t, const cpu_set_t *),
    pthread_getaffinity_np(pthread_t, size_t, cpu_set_t *), pthread_attr_init(pthread_attr_t *),
    pthread_attr_destroy(pthread_attr_t *), pthread_attr_setdetachstate(pthread_attr_t *, int),
    pthread_attr_setstacksize(pthread_attr_t *, size_t);
int pthread_mutex_init(pthread_mutex_t *, const pthread_mutexattr_t *), pthread_mutex_lock(pthread_mutex_t *),
    pthread_mutex_trylock(pthread_mutex_t *), pthread_mutex_unlock(pthread_mutex_t *),
    pthread_mutexattr_settype(pthread_mutexattr_t *, int),
    pthread_cond_init(pthread_cond_t *, const pthread_condattr_t *), pthread_cond_signal(pthread_cond_t *),
    pthread_cond_broadcast(pthread_cond_t *), pthread_cond_wait(pthread_cond_t *, pthread_mutex_t *),
    pthread_cond_timedwait(pthread_cond_t *, pthread_mutex_t *, const struct timespec *),
    pthread_rwlock_init(pthread_rwlock_t *, const pthread_rwlockattr_t *),
    pthread_rwlock_rdlock(pthread_rwlock_t *), pthread_rwlock_wrlock(pthread_rwlock_t *),
    pthread_rwlock_unlock(pthread_rwlock_t *), pthread_barrier_wait(pthread_barrier_t *),
    pthread_barrier_init(pthread_barrier_t *, const pthread_barrierattr_t *, unsigned);
int sem_init(sem_t *, int, unsigned), sem_destroy(sem_t *), sem_wait(sem_t *), sem_post(sem_t *);

__END_DECLS
#endif
