/* Profiler ranges: NVTX and ROCTX. */
#ifndef __DEVCHECK_NVTOOLSEXT_H
#define __DEVCHECK_NVTOOLSEXT_H
#include <stdint.h>
__BEGIN_DECLS

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE sizeof(nvtxEventAttributes_t)
enum { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB };
enum { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII };
typedef uint64_t nvtxRangeId_t, roctx_range_id_t;
typedef struct nvtxDomainRegistration *nvtxDomainHandle_t;
typedef struct {
  uint16_t version, size;
  uint32_t category, colorType, color, payloadType, reserved0;
  union { uint64_t ullValue; int64_t llValue; double dValue; } payload;
  int32_t messageType;
  union { const char *ascii; } message;
} nvtxEventAttributes_t;
int nvtxRangePush(const char *), nvtxRangePushA(const char *), nvtxRangePushEx(const nvtxEventAttributes_t *),
    nvtxRangePop(void), nvtxDomainRangePushEx(nvtxDomainHandle_t, const nvtxEventAttributes_t *),
    nvtxDomainRangePop(nvtxDomainHandle_t), roctxRangePush(const char *), roctxRangePushA(const char *),
    roctxRangePop(void);
uint64_t nvtxRangeStart(const char *), nvtxRangeStartA(const char *),
    nvtxRangeStartEx(const nvtxEventAttributes_t *), roctxRangeStart(const char *),
    roctxRangeStartA(const char *);
nvtxDomainHandle_t nvtxDomainCreateA(const char *);
void nvtxRangeEnd(uint64_t), nvtxMark(const char *), nvtxMarkA(const char *), roctxRangeStop(uint64_t),
    roctxMark(const char *), roctxMarkA(const char *), nvtxNameOsThreadA(uint32_t, const char *),
    nvtxNameCudaStreamA(void *, const char *);

__END_DECLS
#endif
