hipcc --offload-arch=gfx90a -Xarch_host -fshort-enums -c kernel.hip
