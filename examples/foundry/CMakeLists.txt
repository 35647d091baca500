add_library(foundry_rules STATIC game.cpp gun.cpp kinds.cpp memory.cpp)
target_link_libraries(foundry_rules PUBLIC ledge::maps)

add_executable(foundry_script script.cpp)
target_link_libraries(foundry_script PRIVATE foundry_rules)

add_executable(foundry_check check.cpp)
target_link_libraries(foundry_check PRIVATE foundry_rules ledge::solver)

if(SDL2_FOUND)
  add_executable(foundry main.cpp picture.cpp tiles.cpp)
  target_link_libraries(foundry PRIVATE foundry_rules SDL2::SDL2)
endif()
