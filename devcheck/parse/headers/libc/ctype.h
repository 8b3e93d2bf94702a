/* Character classes. */
#ifndef __DEVCHECK_CTYPE_H
#define __DEVCHECK_CTYPE_H
#include <sys/types.h>
__BEGIN_DECLS

#define __DC_CTYPE(_, name) int name(int), name##_l(int, locale_t);
__DC_EACH(__DC_CTYPE, , isalnum, isalpha, isblank, iscntrl, isdigit, isgraph, islower, isprint, ispunct,
          isspace, isupper, isxdigit, tolower, toupper, isascii, toascii)

__END_DECLS
#endif
