/* Format strings for fixed-width integers. */
#ifndef __DEVCHECK_INTTYPES_H
#define __DEVCHECK_INTTYPES_H
#include <stdint.h>
__BEGIN_DECLS

#define PRId8 "d"
#define PRId16 "d"
#define PRId32 "d"
#define PRId64 __DC_PRI64 "d"
#define PRIdMAX __DC_PRI64 "d"
#define PRIdPTR __DC_PRI64 "d"
#define PRIi8 "i"
#define PRIi16 "i"
#define PRIi32 "i"
#define PRIi64 __DC_PRI64 "i"
#define PRIiMAX __DC_PRI64 "i"
#define PRIiPTR __DC_PRI64 "i"
#define PRIu8 "u"
#define PRIu16 "u"
#define PRIu32 "u"
#define PRIu64 __DC_PRI64 "u"
#define PRIuMAX __DC_PRI64 "u"
#define PRIuPTR __DC_PRI64 "u"
#define PRIx8 "x"
#define PRIx16 "x"
#define PRIx32 "x"
#define PRIx64 __DC_PRI64 "x"
#define PRIxMAX __DC_PRI64 "x"
#define PRIxPTR __DC_PRI64 "x"
#define PRIX8 "X"
#define PRIX16 "X"
#define PRIX32 "X"
#define PRIX64 __DC_PRI64 "X"
#define PRIXMAX __DC_PRI64 "X"
#define PRIXPTR __DC_PRI64 "X"
#define PRIo8 "o"
#define PRIo16 "o"
#define PRIo32 "o"
#define PRIo64 __DC_PRI64 "o"
#define PRIoMAX __DC_PRI64 "o"
#define PRIoPTR __DC_PRI64 "o"
#define SCNd32 "d"
#define SCNd64 __DC_PRI64 "d"
#define SCNu32 "u"
#define SCNu64 __DC_PRI64 "u"
#define SCNx32 "x"
#define SCNx64 __DC_PRI64 "x"

typedef struct { intmax_t quot, rem; } imaxdiv_t;
imaxdiv_t imaxdiv(intmax_t, intmax_t);
intmax_t imaxabs(intmax_t), strtoimax(const char *, char **, int);
uintmax_t strtoumax(const char *, char **, int);

__END_DECLS
#endif
