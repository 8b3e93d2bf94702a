/* Parts of a path. */
#ifndef __DEVCHECK_LIBGEN_H
#define __DEVCHECK_LIBGEN_H
#include <features.h>
__BEGIN_DECLS

char *basename(char *), *dirname(char *);

__END_DECLS
#endif
