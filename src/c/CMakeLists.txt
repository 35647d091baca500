# The C interface: ledge::c is the shared library, and ledge::c_static the static one. Each holds all that it needs of the
# C++ libraries.
add_library(ledge_c_objects OBJECT
  camera.cpp casts.cpp character.cpp character_step.cpp checks.cpp conversions.cpp handles.cpp helpers.cpp mover.cpp
  replays.cpp runs.cpp snapshot.cpp tuning.cpp world.cpp)
ledge_compile_as_library(ledge_c_objects)
target_link_libraries(ledge_c_objects PRIVATE ledge::level)
target_compile_definitions(ledge_c_objects PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()

set(objects $<TARGET_OBJECTS:ledge_c_objects> $<TARGET_OBJECTS:ledge_level> $<TARGET_OBJECTS:ledge_core>)
add_library(ledge_c SHARED ${objects})
add_library(ledge_c_static STATIC ${objects})
foreach(name c c_static)
  add_library(ledge::${name} ALIAS ledge_${name})
  set_target_properties(ledge_${name} PROPERTIES OUTPUT_NAME ledge_c EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
  target_include_directories(ledge_${name} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set_target_properties(ledge_c PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

if(MSVC)
  # There, the shared library's import library has the name that the static one would have.
  set_target_properties(ledge_c_static PROPERTIES OUTPUT_NAME ledge_c_static)
  set_target_properties(ledge_c PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
elseif(NOT APPLE)
  target_link_options(ledge_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
if(MINGW)
  # The DLL then needs no others beside it.
  target_link_options(ledge_c PRIVATE -static)
  set_target_properties(ledge_c PROPERTIES PREFIX "")
endif()

# A project that has only C does not know which libraries C++ needs.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
target_link_libraries(ledge_c_static INTERFACE ${runtime})

if(LEDGE_INSTALL)
  install(TARGETS ledge_c ledge_c_static EXPORT ledge-targets)
  file(RELATIVE_PATH prefix_from_pc_file /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/ledge.pc.in ledge.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ledge.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
