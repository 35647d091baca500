# find_package(ledge) gives ledge::ledge, ledge::level, ledge::solver, ledge::c and ledge::c_static, and ledge::maps and
# ledge::report where their parsers are found.
include(${CMAKE_CURRENT_LIST_DIR}/ledge-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/exact_math.cmake)
set_property(TARGET ledge::ledge PROPERTY INTERFACE_COMPILE_OPTIONS "${ledge_exact_math}")

include(${CMAKE_CURRENT_LIST_DIR}/map_parsers.cmake)
if(NOT ledge_missing_parsers)
  include(${CMAKE_CURRENT_LIST_DIR}/ledge-maps.cmake OPTIONAL)
endif()

foreach(ledge_part IN LISTS ledge_FIND_COMPONENTS)
  if(ledge_FIND_REQUIRED_${ledge_part} AND NOT TARGET ledge::${ledge_part})
    set(ledge_FOUND FALSE)
    set(ledge_NOT_FOUND_MESSAGE "There is no ledge::${ledge_part}. Missing packages: ${ledge_missing_parsers}")
  endif()
endforeach()
