/* HIP's older bfloat16. */
#ifndef __DEVCHECK_HIP_HIP_BFLOAT16_H
#define __DEVCHECK_HIP_HIP_BFLOAT16_H
#include <__devcheck_float16.h>

typedef struct hip_bfloat16 {
  uint16_t data;
#ifdef __cplusplus
  enum truncate_t { truncate };
  hip_bfloat16() = default;
  __DC_HD explicit hip_bfloat16(float);
  __DC_HD hip_bfloat16(float, truncate_t);
  __DC_HD operator float() const;
  __DC_HD hip_bfloat16 &operator=(const float &);
  __DC_HD static hip_bfloat16 round_to_bfloat16(float), round_to_bfloat16(float, truncate_t);
#endif
} hip_bfloat16;
#ifdef __cplusplus
__DC_EACH(__DC_SCALAR_ARITHMETIC, hip_bfloat16, +, -, *, /)
__DC_COMMON_OPERATORS(hip_bfloat16)
#endif

#endif
