/* Child processes. */
#ifndef __DEVCHECK_SYS_WAIT_H
#define __DEVCHECK_SYS_WAIT_H
#include <signal.h>
__BEGIN_DECLS

#define WNOHANG 1
#define WEXITSTATUS(status) ((status) >> 8 & 255)
#define WTERMSIG(status) ((status) & 127)
#define WIFEXITED(status) (WTERMSIG(status) == 0)
#define WIFSIGNALED(status) (WTERMSIG(status) != 0)
pid_t wait(int *), waitpid(pid_t, int *, int);

__END_DECLS
#endif
