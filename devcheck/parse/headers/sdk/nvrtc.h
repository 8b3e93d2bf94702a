/* Run-time compilation: NVRTC and hipRTC. */
#ifndef __DEVCHECK_NVRTC_H
#define __DEVCHECK_NVRTC_H
#include <__devcheck_libraries.h>
#include <stddef.h>
__BEGIN_DECLS

#define __DC_RTC_CALL(p, name) p##Result p##name(p##Program, ...);
#define __DC_RTC(p, P) \
  __DC_ENUM(p##Result, P##_, SUCCESS, ERROR_OUT_OF_MEMORY, ERROR_INVALID_INPUT, ERROR_COMPILATION) \
  typedef struct _##p##Program *p##Program; \
  p##Result p##CreateProgram(p##Program *, ...), p##DestroyProgram(p##Program *), p##Version(int *, int *); \
  const char *p##GetErrorString(p##Result); \
  __DC_EACH(__DC_RTC_CALL, p, CompileProgram, GetProgramLog, GetProgramLogSize, GetPTX, GetPTXSize, \
            GetCUBIN, GetCUBINSize, GetCode, GetCodeSize, AddNameExpression, GetLoweredName)
__DC_RTC(nvrtc, NVRTC)
__DC_RTC(hiprtc, HIPRTC)

__END_DECLS
#endif
