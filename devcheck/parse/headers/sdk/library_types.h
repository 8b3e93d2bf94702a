/* The data types that NVIDIA's libraries name. */
#ifndef __DEVCHECK_LIBRARY_TYPES_H
#define __DEVCHECK_LIBRARY_TYPES_H
#include <features.h>

typedef enum cudaDataType_t {
  __DC_ENUMS(CUDA_, R_32F, R_64F, R_16F, R_8I, C_32F, C_64F, C_16F, C_8I, R_8U, C_8U, R_32I, C_32I, R_32U)
  __DC_ENUMS(CUDA_, C_32U, R_16BF, C_16BF, R_4I, R_16I, R_64I, R_8F_E4M3, R_8F_E5M2, R_4F_E2M1)
} cudaDataType, cudaDataType_t;
typedef enum libraryPropertyType_t { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;

#endif
