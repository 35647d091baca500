find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# One program per layer, so that each links only what its layer may use.
function(ledge_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;USES")
  add_executable(${name}_test ${test_SOURCES})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name}_test PRIVATE ${test_USES} GTest::gmock_main)
  target_compile_definitions(${name}_test PRIVATE LEDGE_ROOT="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_test PRIVATE -O0)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=4711 max_success=300")
endfunction()

ledge_test(library USES ledge::ledge rapidcheck SOURCES
  library/aabb_test.cpp library/camera_test.cpp library/casts_test.cpp library/helpers_test.cpp library/live_world_test.cpp
  library/moves_test.cpp library/own_moves_test.cpp library/platforms_test.cpp
  library/random_play_test.cpp library/run_and_jump_test.cpp library/walls_and_dash_test.cpp)
ledge_test(level USES ledge_generator SOURCES
  generator/adventure_test.cpp generator/generator_test.cpp generator/sprint_test.cpp level/pinned_test.cpp
  level/run_test.cpp level/text_formats_test.cpp
  level/things_test.cpp)
ledge_test(solver USES ledge::solver ledge_generator SOURCES solver/all_coins_test.cpp solver/arguments_test.cpp solver/bound_test.cpp solver/own_rules_test.cpp solver/fairness_test.cpp solver/guesses_test.cpp
  solver/rooms_test.cpp solver/solver_test.cpp solver/traps_test.cpp)
ledge_test(view USES ledge_view SOURCES view/door_test.cpp view/scene_test.cpp view/sprint_look_test.cpp
  view/terrain_test.cpp)
ledge_test(audio USES ledge_audio SOURCES audio/synth_test.cpp)
ledge_test(app USES ledge_app ledge::maps SOURCES
  app/challenge_test.cpp app/progress_test.cpp app/sprint_test.cpp app/tips_test.cpp
  app/controls_test.cpp app/flow_test.cpp app/kept_runs_test.cpp app/lab_history_test.cpp app/lab_test.cpp
  app/layout_test.cpp app/phone_test.cpp app/saves_test.cpp app/seed_entry_test.cpp app/slips_test.cpp)
ledge_test(maps USES ledge::maps ledge::solver ledge_generator SOURCES
  maps/answers_test.cpp maps/leftovers_test.cpp maps/tiled_values_test.cpp maps/worlds_test.cpp
  maps/formats_test.cpp maps/ldtk_test.cpp maps/project_test.cpp maps/questions_test.cpp maps/roles_test.cpp
  maps/things_test.cpp maps/tiled_test.cpp maps/tuning_file_test.cpp)
ledge_test(report USES ledge::report SOURCES report/edits_test.cpp report/pictures_test.cpp)
# A program of its own, because the kinds that it registers stay for as long as it runs.
ledge_test(own_game USES ledge_c_objects ledge::maps ledge::solver SOURCES
  own_game/c_interface_test.cpp own_game/loaded_map_test.cpp own_game/own_kinds_test.cpp own_game/snapshot_test.cpp)
ledge_test(releases USES ledge_app ledge::maps SOURCES releases/version_1_test.cpp releases/version_2_test.cpp)
ledge_test(packing USES ledge::ledge SOURCES hosts/packing_test.cpp)
ledge_test(desktop USES ledge_desktop SOURCES hosts/devices_test.cpp hosts/storage_test.cpp)

# Built only so that the linter sees it: determinism.sh compiles it in its own ways.
add_library(pinned OBJECT EXCLUDE_FROM_ALL system/pinned.cpp)
target_link_libraries(pinned PRIVATE ledge_generator)

# The same goes for this, which the web build compiles by a command of its own.
add_library(split_module OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/hosts/web/packing/split_module.cpp)
target_include_directories(split_module PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_features(split_module PRIVATE cxx_std_20)

add_executable(cross_check solver/cross_check.cpp)
add_executable(promise_check generator/promise_check.cpp)
add_executable(sprint_check generator/sprint_check.cpp)
foreach(program cross_check promise_check sprint_check)
  target_link_libraries(${program} PRIVATE ledge_generator ledge::solver)
endforeach()

# system_test(NAME LABEL COMMAND ...)
function(system_test name label)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT LEDGE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 600)
endfunction()

set(system ${CMAKE_CURRENT_SOURCE_DIR}/system)
system_test(command_line unit ${system}/command_line.sh)
system_test(outputs unit ${system}/outputs.sh)
system_test(other_maps unit ${system}/other_maps.sh)
system_test(whole_games unit ${system}/whole_games.sh)
foreach(name command_line outputs whole_games)
  system_test(node_${name} web env UNDER_NODE=1 ${system}/${name}.sh)
endforeach()
system_test(same_answers web ${system}/same_answers.sh)
system_test(live_window system xvfb-run -a -s "-screen 0 1280x800x24" ${system}/live_window.sh)
system_test(tiled system xvfb-run -a -s "-screen 0 1280x800x24" ${system}/tiled.sh)
system_test(window system xvfb-run -a -s "-screen 0 1280x800x24" ${system}/window.sh)
system_test(library_use system ${system}/library_use.sh)
system_test(manual system ${system}/manual.sh)
system_test(seeds system ${system}/sweep.sh 60 --quick)
system_test(surveyed_seeds system ${system}/sweep.sh 8)
system_test(adventure_seeds system ${system}/sweep.sh 6 --variant adventure)
system_test(sprint_seeds system ${system}/sweep.sh 4 --variant sprint)
system_test(sprint_promise system $<TARGET_FILE:sprint_check> 5 16)
system_test(other_tunings system $<TARGET_FILE:promise_check> 1 12)
system_test(flight_out_of_water system $<TARGET_FILE:promise_check> 181 181)
system_test(determinism_gcc system ${system}/determinism.sh "g++ -O0" "g++ -O3 -march=native")
system_test(determinism_clang system ${system}/determinism.sh "clang++-19 -O0" "clang++-19 -O3 -march=native")
system_test(cross_check system ${system}/cross_check.sh 1)
system_test(teleport_past_the_side system $<TARGET_FILE:cross_check> carved 11265 11265)
system_test(teleport_onto_ground_outside system $<TARGET_FILE:cross_check> bound 763 763)
system_test(wall_jump_in_a_slit system $<TARGET_FILE:cross_check> bound 6369 6369)
system_test(slide_past_the_side system $<TARGET_FILE:cross_check> jumbled 111342 111342)
system_test(plain_leap_after_a_dashing_route system $<TARGET_FILE:cross_check> windows 205 205)
system_test(early_press_at_the_goal system $<TARGET_FILE:cross_check> carved 3134 3134)
foreach(name attributes challenge checker checker_answers checker_files control demo devices embedding errors fakes firefox guest lab layout play react same_picture saves watch)
  system_test(web_${name} web node web/${name}.test.mjs)
endforeach()
foreach(name check examples full package toolbox)
  system_test(npm_${name} web node npm/${name}.test.mjs)
endforeach()
# These show a window, and xvfb-run picks a display without locking it.
set_tests_properties(live_window tiled window web_same_picture PROPERTIES RESOURCE_LOCK display)
