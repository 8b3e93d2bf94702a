hipcc --offload-arch=gfx1030 -mwavefrontsize64 --offload-device-only -nogpulib \
  -emit-llvm -c kernel.hip -o kernel.bc
clang --target=amdgcn-amd-amdhsa -mcpu=gfx1030 kernel.bc -o kernel.co
