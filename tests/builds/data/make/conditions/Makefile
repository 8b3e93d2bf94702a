include config/defaults.mk

ifeq "$(PRECISION)" "double"
	ifdef TRACE
		DEFINES += -DTRACE
	else
		DEFINES += -DQUIET
	endif
  DEFINES += -DREAL=double
else ifeq ($(PRECISION),single)
  DEFINES += -DREAL=float
else
  $(error PRECISION must be single or double)
endif
ifneq (,$(findstring timers,$(FEATURES)))
  override DEFINES += -DTIMERS
endif
ifeq ($(shell uname -s),Plan9)
  DEFINES += -DNEVER
endif
DEFINES += -DIGNORED_AFTER_OVERRIDE

solve: main.o solve.o ; $(HIPCC) -o $@ $^
solve.o: solve.hip
	$(HIPCC) --offload-arch=$(or $(GPU),gfx942) $(DEFINES) -I$(TOP)/include -c $<
main.o: main.cpp
	$(CXX) $(if $(filter mpi,$(FEATURES)),-DMPI,-DSERIAL) $(strip $(DEFINES)) -c $<
