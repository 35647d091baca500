# The checker as WebAssembly: one module for Node's command, and one for the page.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Only the simulation and the solver are worth their size at -O2.
foreach(layer ledge_maps ledge_report)
  target_compile_options(${layer} PRIVATE -Oz)
endforeach()
add_compile_options(-Oz)

# checker_module(NAME SOURCE...). Its stack is as deep as a native thread's, and its memory may grow to 4 GB.
function(checker_module name)
  add_executable(${name} host_disk.cpp ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ledge::report fmt::fmt nlohmann_json::nlohmann_json)
  # -O0 only stops clang from running wasm-opt. That, and any higher level of link-time optimisation, would make a few
  # huge functions, and a short check would then end long before the browser or Node has compiled them well.
  target_link_options(${name} PRIVATE -mexec-model=reactor -O0 LINKER:--lto-O1
    LINKER:--strip-all,--stack-first,--compress-relocations,-z,stack-size=8388608,--max-memory=4294967296)
  # Clang does not tell the linker about exceptions, which would then drop every `catch` without a word.
  target_link_options(${name} PRIVATE LINKER:-mllvm=-wasm-enable-eh,-mllvm=-exception-model=wasm)
endfunction()

include(../cli/commands.cmake)
checker_module(command ${ledge_command_sources} ${PROJECT_SOURCE_DIR}/game/app/seed_names.cpp
  ../node/exports.cpp ../node/jobs.cpp ../node/output.cpp)
target_link_libraries(command PRIVATE ledge_generator CLI11::CLI11)
target_compile_definitions(command PRIVATE CLI11_HAS_FILESYSTEM=0)

checker_module(page ../page/desk.cpp ../page/exports.cpp ../page/views.cpp)
