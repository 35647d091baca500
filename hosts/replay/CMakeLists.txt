# It has the toolbox's build of the libraries, and its heap.
add_library(ledge_replay_exports STATIC exports.cpp)
target_link_libraries(ledge_replay_exports PRIVATE ledge_generator)
add_library(ledge_replay_libraries STATIC ${ledge_toolbox_objects})
set_target_properties(ledge_replay_libraries PROPERTIES LINKER_LANGUAGE CXX)

add_executable(ledge_replay $<TARGET_OBJECTS:ledge_toolbox_runtime>)
ledge_whole_program(ledge_replay ledge_replay_exports ledge_generator ledge_replay_libraries)
set_target_properties(ledge_replay PROPERTIES OUTPUT_NAME replay SUFFIX .wasm LINKER_LANGUAGE CXX)
