- id: devcheck
  name: devcheck
  description: Find host/device misuse of types and memory in CUDA, HIP, OpenMP, SYCL and OpenCL
  entry: devcheck
  language: python
  # By name, since pre-commit's file types know none of .hip, .tcc, .ll and .bc.
  files: |
    (?xi)(
      \.(cu|cuh|hip|cl|py|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)
      | \.(sh|bash|mk|mak|cmake|ll|bc)
      | (^|/)((GNU)?Makefile(\.[\w-]+)?|CMakeLists\.txt|compile_commands\.json)
    )$
  # devcheck has its own workers, and one process reports a shared header's finding once.
  require_serial: true
