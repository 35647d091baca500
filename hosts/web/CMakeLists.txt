# The step is compiled for speed, and all else for size. These copies of its files take the place of the libraries'.
set(step_sources ${PROJECT_SOURCE_DIR}/src/core/character.cpp ${PROJECT_SOURCE_DIR}/src/level/run.cpp)
ledge_layer(ledge_page USES ledge_app SOURCES ${step_sources} exports.cpp page_host.cpp)
set_target_properties(ledge_page PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(${step_sources} PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(exports.cpp page_host.cpp PROPERTIES COMPILE_OPTIONS "${ledge_optimise_later}")

set(layers ledge_app ledge_view ledge_audio ledge_generator ledge_solver ledge_level ledge_core)
foreach(layer IN LISTS layers)
  target_compile_options(${layer} PRIVATE ${ledge_optimise_later})
endforeach()

# Outside link-time optimisation, which would drop functions that only the C and C++ libraries call.
add_executable(ledge_module runtime.cpp ../toolbox/allocator.cpp)
target_compile_options(ledge_module PRIVATE -fno-lto -fno-builtin)
target_compile_features(ledge_module PRIVATE cxx_std_20)
target_compile_definitions(ledge_module PRIVATE LEDGE_PRIVATE_HEAP)
ledge_whole_program(ledge_module ledge_page ${layers})
set_target_properties(ledge_module PROPERTIES OUTPUT_NAME ledge SUFFIX .wasm UNITY_BUILD OFF)

add_subdirectory(packing)
add_dependencies(ledge_module ledge_packing)
