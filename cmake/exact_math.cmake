# Sets ledge_exact_math to this compiler's flag against fused multiply-adds, which round differently from machine to
# machine. Users of the library get it too, because the headers' arithmetic is compiled in their files.
set(ledge_gnu_flags OFF)
set(ledge_exact_math "")
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
  set(ledge_exact_math $<$<COMPILE_LANGUAGE:CXX>:/clang:-ffp-contract=off>)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "^GNU$|Clang")
  set(ledge_gnu_flags ON)
  set(ledge_exact_math $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
endif()
