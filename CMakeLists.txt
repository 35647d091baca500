cmake_minimum_required(VERSION 3.21)
project(ledge VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "A side-scrolling platformer, and its feel, collision and camera as a library")

option(LEDGE_BUILD_GAME "Build the game and its command line" ${PROJECT_IS_TOP_LEVEL})
option(LEDGE_BUILD_TESTS "Build the tests and the examples" OFF)
option(LEDGE_BUILD_BENCH "Build the benchmarks" OFF)
option(LEDGE_BUILD_FUZZERS "Build the fuzzers (needs clang)" OFF)
option(LEDGE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(LEDGE_INSTALL)
  include(GNUInstallDirs)
endif()
include(cmake/layers.cmake)

add_subdirectory(src)
if(NOT LEDGE_BUILD_GAME)
  return()
endif()

add_subdirectory(game)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # -O0 only stops clang from running wasm-opt, which the build script does itself. JavaScript would read an address
  # above 2 GB as negative.
  set(ledge_module_options -mexec-model=reactor -Wl,--strip-all -Wl,--stack-first -Wl,-z,stack-size=262144
                           -Wl,--max-memory=2147483648 -O0)
  add_subdirectory(hosts/web)
  add_subdirectory(hosts/toolbox)
  add_subdirectory(hosts/replay)
  return()
endif()
add_subdirectory(hosts)

if(LEDGE_INSTALL)
  add_subdirectory(packaging)
endif()
if(LEDGE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
  add_subdirectory(tools)
endif()
if(LEDGE_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(LEDGE_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
