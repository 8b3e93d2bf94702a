llvm-link kernel.bc $LIB/ocml.bc -o linked.bc
