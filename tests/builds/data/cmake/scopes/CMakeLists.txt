cmake_minimum_required(VERSION 3.18)
project(scopes C CXX)

add_library(settings INTERFACE)
target_compile_definitions(settings INTERFACE REAL=double)
target_include_directories(settings SYSTEM INTERFACE vendor)
add_library(scopes::settings ALIAS settings)

add_subdirectory(core)
add_subdirectory(mesh)

add_library(objects OBJECT objects.cpp)
target_compile_definitions(objects PRIVATE IN_OBJECTS)

add_executable(app app.cpp $<TARGET_OBJECTS:objects>)
target_link_libraries(app PRIVATE mesh)
target_include_directories(app BEFORE PRIVATE first)

add_executable(tool tool.cpp)
target_link_libraries(tool core)
