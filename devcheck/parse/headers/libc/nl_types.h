/* Message catalogues, for libc++'s std::messages. */
#ifndef __DEVCHECK_NL_TYPES_H
#define __DEVCHECK_NL_TYPES_H
#include <features.h>
__BEGIN_DECLS

#define NL_CAT_LOCALE 1
typedef void *nl_catd;
nl_catd catopen(const char *, int);
char *catgets(nl_catd, int, int, const char *);
int catclose(nl_catd);

__END_DECLS
#endif
