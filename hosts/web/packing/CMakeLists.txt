# The two programs that `pack` in scripts/common.sh needs. Neither is compiled as the modules are.
set(here ${CMAKE_CURRENT_SOURCE_DIR})

# This one runs on the building machine.
find_program(LEDGE_HOST_CXX c++ NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(split_module ${PROJECT_BINARY_DIR}/split_module)
add_custom_command(OUTPUT ${split_module} DEPENDS split_module.cpp splitter.hpp joiner.hpp streams.hpp
  COMMAND ${LEDGE_HOST_CXX} -std=c++20 -I ${PROJECT_SOURCE_DIR} ${here}/split_module.cpp -o ${split_module})

# This one goes into each script. The LZMA SDK's decoder comes as source.
find_path(LEDGE_LZMA_SDK LzmaDec.c PATHS /usr/include/lzma NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(unpacker ${PROJECT_BINARY_DIR}/unpacker.wasm)
add_custom_command(OUTPUT ${unpacker} DEPENDS unpacker.cpp joiner.hpp streams.hpp
  COMMAND ${CMAKE_CXX_COMPILER} --target=wasm32-wasi -std=c++20 -Oz -flto -fno-exceptions -mbulk-memory -D_LZMA_SIZE_OPT
          -nostdlib -Wl,--no-entry,--strip-all -I ${PROJECT_SOURCE_DIR} -isystem ${LEDGE_LZMA_SDK} ${here}/unpacker.cpp
          -o ${unpacker})

add_custom_target(ledge_packing DEPENDS ${split_module} ${unpacker})
