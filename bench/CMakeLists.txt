find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

add_executable(step_bench step_bench.cpp)
target_include_directories(step_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(step_bench PRIVATE ledge::ledge box2d::box2d benchmark::benchmark_main)

add_executable(game_bench game_bench.cpp)
target_link_libraries(game_bench PRIVATE ledge_app benchmark::benchmark_main)

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE ledge_generator ledge::solver benchmark::benchmark_main)

add_executable(c_bench c_bench.cpp)
target_include_directories(c_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(c_bench PRIVATE ledge::c ledge::ledge benchmark::benchmark_main)
