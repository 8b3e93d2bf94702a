export REAL = double
UNSEEN = 1
FOLDERS = gpu host

.PHONY: all $(FOLDERS)
all: $(FOLDERS)
$(FOLDERS):
	$(MAKE) -C $@ BLOCK=128
