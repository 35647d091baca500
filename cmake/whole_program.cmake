# Builds a WebAssembly module from one file of LLVM's code, which is optimised as a whole.
#
# Clang's own link-time optimisation inlines within each file first, while small structs are still passed through
# memory. It so takes calls for dearer than they will be, and the module comes out larger.

find_program(LEDGE_LLVM_LINK llvm-link-19 REQUIRED)
find_program(LEDGE_LLVM_OPT opt-19 REQUIRED)

set(ledge_optimise_later -Xclang=-disable-llvm-passes)

# ledge_whole_program(TARGET ROOT LIBRARY...): adds to the executable TARGET what the static library ROOT exports, with
# all that this needs of the others. Each library must come before those that it uses.
function(ledge_whole_program target)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
  set(linked ${CMAKE_CURRENT_BINARY_DIR}/${target}.bc)
  set(optimised ${CMAKE_CURRENT_BINARY_DIR}/${target}.o)
  # A vector's functions are not made internal, or each would be inlined into its only caller. Left whole, those of one
  # type are so like those of the next that they pack to almost nothing.
  set(vector_functions "_ZNSt3__26vector*,_ZNKSt3__26vector*,_ZNSt3__214__split_buffer*")
  # Each function keeps the -Oz or -O2 that it was compiled with. O3 only chooses the passes, since no lower level has
  # the one that takes arguments out of memory. The options leave out what copies code in order to save a little time.
  add_custom_command(OUTPUT ${optimised} BYPRODUCTS ${linked} DEPENDS ${ARGN} VERBATIM
    COMMAND ${LEDGE_LLVM_LINK} --only-needed ${archives} -o ${linked}
    COMMAND ${LEDGE_LLVM_OPT} "-passes=internalize,globaldce,default<O3>,lto<Oz>" -inline-threshold=-10
            -jump-threading-threshold=0 -enable-pre=0 -enable-load-pre=0 -replexitval=never
            -internalize-public-api-list=${vector_functions} ${linked} -o ${optimised})
  target_sources(${target} PRIVATE ${optimised})
  target_link_options(${target} PRIVATE ${ledge_module_options} LINKER:--lto-O0,--lto-CGO2,-mllvm,-disable-lsr)
endfunction()
