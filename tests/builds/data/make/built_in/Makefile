CXXFLAGS = -std=c++20 -fopenmp -foffload=nvptx-none
CFLAGS = -std=c11
CPPFLAGS = -I. -D'LABEL="a b"'
VPATH = lib
vpath %.cu gpu

.SUFFIXES: .cu
main: main.o table.o kernels.o
table.o: CPPFLAGS += -DROWS=4
.cu.o:
	nvcc $(CPPFLAGS) -c $<
