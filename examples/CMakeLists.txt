# Also a project of its own, which finds an installed Ledge: cmake -S examples -B out -DCMAKE_PREFIX_PATH=...
cmake_minimum_required(VERSION 3.21)
project(ledge_examples CXX)

if(NOT TARGET ledge::ledge)
  find_package(ledge REQUIRED)
endif()
find_package(SDL2 QUIET)

foreach(name camera collision live_world)
  add_executable(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE ledge::ledge)
endforeach()

if(SDL2_FOUND)
  add_executable(example_platformer platformer.cpp)
  target_link_libraries(example_platformer PRIVATE ledge::ledge SDL2::SDL2)
endif()

add_subdirectory(c)

if(TARGET ledge::maps)
  add_subdirectory(foundry)
endif()
