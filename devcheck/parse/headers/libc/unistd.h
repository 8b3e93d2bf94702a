/* POSIX files and processes. */
#ifndef __DEVCHECK_UNISTD_H
#define __DEVCHECK_UNISTD_H
#include <sys/types.h>
__BEGIN_DECLS

#define _POSIX_VERSION 200809L
#define _POSIX_TIMERS 200809L
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _SC_CLK_TCK 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE 30
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84
#define _SC_PHYS_PAGES 85
#define _SC_AVPHYS_PAGES 86
extern char **environ, *optarg;
extern int optind, opterr, optopt;
ssize_t read(int, void *, size_t), write(int, const void *, size_t), pread(int, void *, size_t, off_t),
    pwrite(int, const void *, size_t, off_t), readlink(const char *, char *, size_t);
off_t lseek(int, off_t, int);
int close(int), dup(int), dup2(int, int), pipe(int[2]), fsync(int), ftruncate(int, off_t), isatty(int),
    access(const char *, int), unlink(const char *), rmdir(const char *), chdir(const char *),
    symlink(const char *, const char *), usleep(useconds_t), gethostname(char *, size_t), getpagesize(void),
    getopt(int, char *const[], const char *), execv(const char *, char *const[]),
    execvp(const char *, char *const[]), execl(const char *, const char *, ...),
    execlp(const char *, const char *, ...);
unsigned sleep(unsigned), alarm(unsigned);
long sysconf(int), syscall(long, ...);
#if defined(__x86_64__)
#define SYS_gettid 186
#elif defined(__powerpc64__)
#define SYS_gettid 207
#else
#define SYS_gettid 178
#endif
char *getcwd(char *, size_t);
pid_t fork(void), getpid(void), getppid(void), gettid(void);
uid_t getuid(void), geteuid(void);
__DC_NORETURN void _exit(int);

__END_DECLS
#endif
