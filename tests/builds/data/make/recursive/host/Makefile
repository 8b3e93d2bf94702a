include ../rules.mk
main: main.cpp
	$(CXX) $(DEFINES) $< -L../gpu -lgpu -o $@
