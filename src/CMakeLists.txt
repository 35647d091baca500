add_library(ledge_library STATIC aabb.cpp camera.cpp character.cpp grid.cpp input.cpp reach.cpp world.cpp)
add_library(ledge::ledge ALIAS ledge_library)
set_target_properties(ledge_library PROPERTIES OUTPUT_NAME ledge EXPORT_NAME ledge)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set_target_properties(ledge_library PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
target_compile_features(ledge_library PUBLIC cxx_std_20)
target_include_directories(ledge_library PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# A fused multiply-add rounds differently, and runs would diverge between machines. The flag is public because
# the headers' arithmetic is compiled in the user's files.
set(gcc_or_clang $<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>)
target_compile_options(ledge_library PUBLIC $<${gcc_or_clang}:-ffp-contract=off> PRIVATE $<${gcc_or_clang}:-fno-math-errno>)

# GCC pairs up loads of x and y just after they were stored singly, which stalls: a step takes 45% longer.
target_compile_options(ledge_library PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

if(LEDGE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ledge)
  install(TARGETS ledge_library EXPORT ledge)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ledge TYPE INCLUDE)
  install(EXPORT ledge NAMESPACE ledge:: FILE ledge-config.cmake DESTINATION ${package_dir})
  write_basic_package_version_file(ledge-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ledge-config-version.cmake DESTINATION ${package_dir})
endif()
