/* The NVIDIA Management Library's device queries. */
#ifndef __DEVCHECK_NVML_H
#define __DEVCHECK_NVML_H
#include <__devcheck_libraries.h>
__BEGIN_DECLS

#define NVML_API_VERSION 12
#define NVML_DEVICE_NAME_BUFFER_SIZE 64
#define NVML_DEVICE_UUID_BUFFER_SIZE 80
#define NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE 32
#define NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE 80
#define NVML_NVLINK_MAX_LINKS 18
typedef struct nvmlDevice_st *nvmlDevice_t;
__DC_ENUM(nvmlReturn_t, NVML_, SUCCESS, ERROR_UNINITIALIZED, ERROR_INVALID_ARGUMENT, ERROR_NOT_SUPPORTED,
          ERROR_NO_PERMISSION, ERROR_NOT_FOUND, ERROR_INSUFFICIENT_SIZE, ERROR_DRIVER_NOT_LOADED,
          ERROR_GPU_IS_LOST, ERROR_UNKNOWN)
__DC_ENUM(nvmlClockType_t, NVML_CLOCK_, GRAPHICS, SM, MEM, VIDEO)
__DC_ENUM(nvmlTemperatureSensors_t, NVML_TEMPERATURE_, GPU)
__DC_ENUM(nvmlEnableState_t, NVML_FEATURE_, DISABLED, ENABLED)
__DC_ENUM(nvmlComputeMode_t, NVML_COMPUTEMODE_, DEFAULT, EXCLUSIVE_THREAD, PROHIBITED, EXCLUSIVE_PROCESS)
typedef struct { unsigned long long total, free, used; } nvmlMemory_t;
typedef struct { unsigned gpu, memory; } nvmlUtilization_t;
typedef struct {
  char busIdLegacy[16];
  unsigned domain, bus, device, pciDeviceId, pciSubSystemId;
  char busId[NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE];
} nvmlPciInfo_t;
#define __DC_NVML_CALL(prefix, name) nvmlReturn_t prefix##name(const void *, ...);
__DC_EACH(__DC_NVML_CALL, nvmlDeviceGet, Count, Count_v2, HandleByPciBusId, HandleByPciBusId_v2, HandleByUUID,
          Name, UUID, Index, PciInfo, MemoryInfo, UtilizationRates, Temperature, FanSpeed, ComputeMode)
__DC_EACH(__DC_NVML_CALL, nvmlDeviceGet, PowerUsage, PowerManagementLimit, TotalEnergyConsumption, ClockInfo,
          MaxClockInfo, ApplicationsClock, CudaComputeCapability, CpuAffinity, NvLinkState,
          NvLinkRemotePciInfo, CurrentClocksThrottleReasons, TemperatureThreshold)
__DC_EACH(__DC_NVML_CALL, nvml, SystemGetDriverVersion, SystemGetNVMLVersion, SystemGetCudaDriverVersion,
          DeviceSetCpuAffinity, DeviceSetComputeMode, DeviceSetApplicationsClocks)
nvmlReturn_t nvmlInit(void), nvmlInit_v2(void), nvmlShutdown(void),
    nvmlDeviceGetHandleByIndex(unsigned, nvmlDevice_t *), nvmlDeviceGetHandleByIndex_v2(unsigned, nvmlDevice_t *);
const char *nvmlErrorString(nvmlReturn_t);

__END_DECLS
#endif
