include ../rules.mk
libgpu.a: kernels.o
	$(AR) rcs $@ $^
%.o: %.cu
	nvcc $(DEFINES) -c $<
