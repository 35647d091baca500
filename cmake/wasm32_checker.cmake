# Toolchain: the same clang as for the game's module, but with exceptions, and built for speed.
# scripts/checker-libraries builds the C++ library and the parsers that go with it.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})

cmake_path(SET LEDGE_CHECKER_LIBRARIES NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/checker/libraries)
set(CMAKE_FIND_ROOT_PATH ${LEDGE_CHECKER_LIBRARIES})
set(CMAKE_PREFIX_PATH /)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# With SIMD, a check is no faster: loads of x and y together stall, just after they were stored singly.
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -mbulk-memory -mnontrapping-fptoint")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-threadsafe-statics -nostdinc++ -isystem ${LEDGE_CHECKER_LIBRARIES}/include/c++/v1")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -flto -DNDEBUG" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${LEDGE_CHECKER_LIBRARIES}/lib -lunwind")
