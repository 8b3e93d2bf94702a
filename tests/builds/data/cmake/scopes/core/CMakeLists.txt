add_library(core SHARED core.cpp detail.c)
target_compile_definitions(core PRIVATE CORE_OWN PUBLIC CORE_BOTH=1 INTERFACE -DCORE_USER)
target_include_directories(core
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src)
target_link_libraries(core PUBLIC scopes::settings)
target_compile_features(core PUBLIC cxx_std_20)
