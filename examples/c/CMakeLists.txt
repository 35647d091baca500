# Also a project of its own, which needs no C++ compiler: cmake -S examples/c -B out -DCMAKE_PREFIX_PATH=...
cmake_minimum_required(VERSION 3.21)
project(ledge_c_example C)

if(NOT TARGET ledge::c)
  find_package(ledge REQUIRED)
endif()

add_executable(example_c main.c)
target_link_libraries(example_c PRIVATE ledge::c)

add_executable(example_c_static main.c)
target_link_libraries(example_c_static PRIVATE ledge::c_static)
