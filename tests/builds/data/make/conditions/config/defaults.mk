TOP := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))..)
PRECISION ?= double
FEATURES = fine-timers checks
HIPCC = hipcc
