REAL ?= float
BLOCK = 32
DEFINES = -DREAL=$(REAL) -DBLOCK=$(BLOCK) $(if $(UNSEEN),-DSEEN) -I../include
