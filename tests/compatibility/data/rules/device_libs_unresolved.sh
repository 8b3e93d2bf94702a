hipcc --offload-arch=gfx90a --offload-device-only -nogpulib -emit-llvm -c kernel.hip -o kernel.bc
clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib kernel.bc -o kernel.co
