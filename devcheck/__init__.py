"""Finds host/device type misuse in HIP, CUDA, OpenMP-offload and SYCL source."""
