NVCC ?= nvcc
ARCHS := 70 80
BUILD := build
SOURCES := $(wildcard src/*.cpp src/*.c) $(shell find src -name '*.cu')
OBJECTS := $(patsubst src/%,$(BUILD)/%.o,$(SOURCES))
CPPFLAGS += -Iinclude $(addprefix -I,$(sort $(dir $(SOURCES)))) $(EXTRA)
NVCCFLAGS = -std=c++17 $(foreach a,$(ARCHS),-gencode arch=compute_$(a),code=sm_$(a)) \
            -Xcompiler -fshort-enums,-O2  # The host's compiler gets these.

app: $(OBJECTS)
	$(NVCC) $^ -o $@

$(BUILD)/%.cu.o: src/%.cu | $(BUILD)
	@mkdir -p $(@D)
	$(NVCC) $(CPPFLAGS) $(NVCCFLAGS) -DNAME=\"$(basename $(<F))\" -c $< -o $@
$(BUILD)/%.o: src/%
	$(CXX) $(CPPFLAGS) -c $< -o $@
$(BUILD):
	mkdir $@

-include $(OBJECTS:.o=.d)
