"""Readers of shell scripts, Makefiles and CMake files. They expand commands, and run nothing."""
