FLAGS = -arch=sm_80
all: single double plain

define variant
$(1): FLAGS += -DREAL=$(2)
$(1): solve_$(1).o
	nvcc $$^ -o $$@
solve_$(1).o: solve.cu
	nvcc $$(FLAGS) -dc $$< -o $$@
endef
$(eval $(call variant,single,float))
$(eval $(call variant,double,double))

%_plain.o: FLAGS := -DPLAIN
plain: solve_plain.o common_plain.o
	nvcc $^ -o $@
solve_plain.o: %_plain.o: %.cu
	nvcc $(FLAGS) -DSTEM=$* -c $< -o $@
common_plain.o: common.cpp
	nvcc -x cu $(FLAGS) -c $< -o $@
