add_executable(ledge_module exports.cpp page_host.cpp runtime.cpp)
# Outside link-time optimisation, which would drop functions that only the libraries call.
set_source_files_properties(runtime.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-fno-lto;-fno-builtin")
target_link_libraries(ledge_module PRIVATE ledge_app)
target_link_options(ledge_module PRIVATE -mexec-model=reactor -Wl,--strip-all -Wl,--stack-first -Wl,-z,stack-size=262144
  # Small stack frames repeat the same offsets, which compress well. -O0 only stops clang from running wasm-opt.
  -Wl,-mllvm,-inline-max-stacksize=0 -O0)
set_target_properties(ledge_module PROPERTIES OUTPUT_NAME ledge SUFFIX .wasm)
