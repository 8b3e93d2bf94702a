add_library(mesh STATIC mesh.cpp)
target_link_libraries(mesh PRIVATE core)
target_compile_options(mesh PUBLIC -fshort-enums "SHELL:-D MESH")
