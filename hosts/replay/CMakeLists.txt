# It has the toolbox's build of the libraries, whose step is the faster one.
add_executable(ledge_replay exports.cpp ${ledge_toolbox_objects})
target_link_libraries(ledge_replay PRIVATE ledge_generator)
target_link_options(ledge_replay PRIVATE ${ledge_module_options})
set_target_properties(ledge_replay PROPERTIES OUTPUT_NAME replay SUFFIX .wasm)
