add_executable(ledge_module exports.cpp page_host.cpp runtime.cpp)
# Outside link-time optimisation, which would drop functions that only the libraries call.
set_source_files_properties(runtime.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-fno-lto;-fno-builtin")
target_link_libraries(ledge_module PRIVATE ledge_app)
target_link_options(ledge_module PRIVATE ${ledge_module_options})
set_target_properties(ledge_module PROPERTIES OUTPUT_NAME ledge SUFFIX .wasm)

# The LZMA SDK's decoder comes as source.
find_path(LEDGE_LZMA_SDK LzmaDec.c PATHS /usr/include/lzma NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(unpacker ${PROJECT_BINARY_DIR}/unpacker.wasm)
add_custom_command(OUTPUT ${unpacker} DEPENDS unpacker.cpp
  COMMAND ${CMAKE_CXX_COMPILER} --target=wasm32-wasi -Oz -flto -fno-exceptions -mbulk-memory -D_LZMA_SIZE_OPT -nostdlib
          -Wl,--no-entry,--strip-all -isystem ${LEDGE_LZMA_SDK} ${CMAKE_CURRENT_SOURCE_DIR}/unpacker.cpp -o ${unpacker})
add_custom_target(ledge_unpacker DEPENDS ${unpacker})
add_dependencies(ledge_module ledge_unpacker)
