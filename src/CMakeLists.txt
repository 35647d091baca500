include(${PROJECT_SOURCE_DIR}/cmake/exact_math.cmake)

function(ledge_compile_as_library target)
  if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  if(ledge_gnu_flags)
    target_compile_options(${target} PRIVATE -fno-math-errno)
  endif()
  # GCC pairs up loads of x and y just after they were stored singly, which stalls: a step takes 45% longer.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  # It also clears a step's events with a string instruction, whose start alone is a sixth of the step.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign)
  endif()
endfunction()

# ledge_library(NAME SOURCES ... USES ...): one of the installed libraries, known to its users as ledge::NAME.
function(ledge_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;USES")
  set(target ledge_${name})
  set(file ${target})
  if(name STREQUAL "ledge")
    set(target ledge_core)
    set(file ledge)
  endif()
  add_library(${target} STATIC ${library_SOURCES})
  add_library(ledge::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} EXPORT_NAME ${name})
  target_link_libraries(${target} PUBLIC ${library_USES})
  ledge_compile_as_library(${target})
endfunction()

ledge_library(ledge SOURCES
  core/aabb.cpp core/camera.cpp core/character.cpp core/collider.cpp core/feel.cpp core/grid.cpp core/input.cpp
  core/mover.cpp core/physics.cpp core/queries.cpp core/reach.cpp core/shape.cpp core/solids.cpp core/tiles.cpp
  core/world.cpp core/moves/crouch.cpp core/moves/dash.cpp core/moves/drive.cpp core/moves/jumps.cpp core/moves/ladder.cpp core/moves/swim.cpp)
target_compile_features(ledge_core PUBLIC cxx_std_20)
target_include_directories(ledge_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_options(ledge_core PUBLIC $<BUILD_INTERFACE:${ledge_exact_math}>)

file(GLOB thing_rules CONFIGURE_DEPENDS level/things/*.cpp)
ledge_library(level USES ledge::ledge SOURCES ${thing_rules}
  level/course.cpp level/encounter.cpp level/feel.cpp level/kinds.cpp level/level.cpp level/level_text.cpp
  level/replay.cpp level/replay_text.cpp level/run.cpp level/text.cpp level/thing.cpp level/tuning_entries.cpp
  level/tuning_text.cpp level/snapshot/snapshot.cpp level/snapshot/states.cpp)

add_subdirectory(c)

ledge_library(solver USES ledge::level SOURCES
  solver/arguments.cpp solver/bounds.cpp solver/course_like.cpp solver/goal_search.cpp solver/places.cpp solver/solver.cpp solver/standards.cpp
  solver/search/distance_field.cpp solver/search/guide.cpp solver/search/moves.cpp solver/search/sameness.cpp
  solver/search/search.cpp solver/search/simulator.cpp
  solver/bound/arrivals.cpp solver/bound/bound.cpp solver/bound/limits.cpp solver/bound/phases.cpp
  solver/bound/sweep.cpp solver/bound/terrain.cpp solver/bound/things.cpp
  solver/coins/all_coins.cpp solver/coins/coin_objective.cpp solver/coins/fates.cpp solver/coins/harvest.cpp
  solver/coins/passings.cpp solver/coins/tour.cpp solver/coins/waypoints.cpp
  solver/windows/approaches.cpp solver/windows/detour.cpp solver/windows/flights.cpp solver/windows/footholds.cpp
  solver/windows/legs.cpp solver/windows/meter.cpp solver/windows/trial.cpp solver/windows/windows.cpp
  solver/survey/case.cpp solver/survey/exclusions.cpp solver/survey/survey.cpp solver/survey/walk.cpp
  solver/findings/dead_end.cpp solver/findings/misses.cpp solver/findings/traps.cpp
  solver/guesses/cases.cpp solver/guesses/judge.cpp)

# The game needs the maps library. Another project gets it if its parsers are there, and the others in any case.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI" OR LEDGE_CHECKER_LIBRARIES)
  include(${PROJECT_SOURCE_DIR}/cmake/map_parsers.cmake)
endif()
if(ledge_missing_parsers AND LEDGE_BUILD_GAME)
  message(FATAL_ERROR "The game needs these packages: ${ledge_missing_parsers}")
elseif(ledge_missing_parsers)
  message(STATUS "ledge::maps is left out, for want of: ${ledge_missing_parsers}")
elseif(ledge_parsers)
  ledge_library(maps USES ledge::level SOURCES
    maps/file.cpp maps/file_search.cpp
    maps/read/document.cpp maps/read/json_document.cpp maps/read/ldtk.cpp maps/read/map.cpp maps/read/readers.cpp
    maps/read/tile_data.cpp maps/read/tiled.cpp maps/read/tiled_classes.cpp maps/read/tiled_parts.cpp
    maps/read/tiled_world.cpp maps/read/xml_document.cpp
    maps/roles/clues.cpp maps/roles/coverage.cpp maps/roles/doubts.cpp maps/roles/finding.cpp maps/roles/layer_roles.cpp
    maps/roles/leftovers.cpp maps/roles/motion.cpp maps/roles/role_assignment.cpp maps/roles/rules.cpp maps/roles/words.cpp
    maps/world/family.cpp maps/world/atlas.cpp maps/world/layout.cpp maps/world/level_set.cpp maps/world/links.cpp
    maps/world/spaces.cpp
    maps/import/answer_scope.cpp maps/import/bounds.cpp maps/import/candidates.cpp maps/import/contents.cpp
    maps/import/cutting.cpp maps/import/guesses.cpp maps/import/importer.cpp maps/import/ladders.cpp
    maps/import/art.cpp maps/import/loaded_level.cpp maps/import/object_ids.cpp
    maps/import/markers.cpp maps/import/pieces.cpp maps/import/tile_shapes.cpp maps/import/ways.cpp
    maps/project/answers.cpp maps/project/hero.cpp maps/project/idle_lines.cpp maps/project/mapping.cpp
    maps/project/project.cpp maps/project/project_file.cpp maps/project/rule_reader.cpp maps/project/starter.cpp
    maps/project/toml_file.cpp maps/project/tuning_file.cpp
    maps/write/tiled_export.cpp maps/write/tiled_project.cpp)
  target_link_libraries(ledge_maps PRIVATE ${ledge_parsers})
  if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    target_sources(ledge_maps PRIVATE maps/disk.cpp)
  endif()
  find_path(LEDGE_STB_INCLUDE stb/stb_image.h)
endif()

if(TARGET ledge_maps AND (LEDGE_STB_INCLUDE OR LEDGE_BUILD_GAME))
  ledge_library(report USES ledge::maps ledge::solver SOURCES
    report/art.cpp report/checked.cpp report/drawing.cpp report/edits.cpp report/examine.cpp report/films.cpp
    report/json.cpp report/landmarks.cpp report/map_sources.cpp report/outline.cpp report/picture.cpp
    report/questions.cpp report/svg.cpp report/svg_art.cpp report/tables.cpp report/text.cpp report/world_text.cpp
    report/image_size.cpp)
  target_link_libraries(ledge_report PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
  target_include_directories(ledge_report SYSTEM PRIVATE ${LEDGE_STB_INCLUDE})
  set_source_files_properties(report/image_size.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # GCC finds fault with stb.
elseif(TARGET ledge_maps)
  message(STATUS "ledge::report is left out, for want of: stb")
endif()

if(LEDGE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ledge)
  install(TARGETS ledge_core ledge_level ledge_solver EXPORT ledge-targets)
  install(EXPORT ledge-targets NAMESPACE ledge:: DESTINATION ${package_dir})
  if(TARGET ledge_maps)
    install(TARGETS ledge_maps EXPORT ledge-maps)
    if(TARGET ledge_report)
      install(TARGETS ledge_report EXPORT ledge-maps)
    endif()
    install(EXPORT ledge-maps NAMESPACE ledge:: DESTINATION ${package_dir})
  endif()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ledge TYPE INCLUDE)
  write_basic_package_version_file(ledge-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ledge-config-version.cmake ${PROJECT_SOURCE_DIR}/cmake/ledge-config.cmake
          ${PROJECT_SOURCE_DIR}/cmake/exact_math.cmake ${PROJECT_SOURCE_DIR}/cmake/map_parsers.cmake
          DESTINATION ${package_dir})
endif()
