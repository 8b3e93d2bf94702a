/* glibc's allocator extensions. */
#ifndef __DEVCHECK_MALLOC_H
#define __DEVCHECK_MALLOC_H
#include <stdlib.h>
__BEGIN_DECLS

void *memalign(size_t, size_t);
size_t malloc_usable_size(void *);
int malloc_trim(size_t), mallopt(int, int);

__END_DECLS
#endif
