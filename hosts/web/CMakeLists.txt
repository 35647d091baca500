add_executable(ledge_module exports.cpp page_host.cpp)
target_link_libraries(ledge_module PRIVATE ledge_app)
target_link_options(ledge_module PRIVATE -mexec-model=reactor -Wl,--strip-all -Wl,--stack-first -Wl,-z,stack-size=262144)
set_target_properties(ledge_module PROPERTIES OUTPUT_NAME ledge SUFFIX .wasm)
