"""Reads builds: Make, CMake, shell, compile databases, command lines and LLVM IR."""
