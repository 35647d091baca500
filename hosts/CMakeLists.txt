find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)
find_package(Threads REQUIRED)

if(WIN32)
  set(sdl SDL2::SDL2-static)
  set(system desktop/windows.cpp)
  set_source_files_properties(${system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # For the macros of windows.h.
else()
  set(sdl SDL2::SDL2)
  set(system desktop/posix.cpp desktop/posix_files.cpp)
endif()
ledge_layer(ledge_desktop USES ledge_app ledge::maps ${sdl} Threads::Threads SOURCES ${system}
  desktop/events.cpp desktop/files.cpp desktop/gamepads.cpp desktop/glyph_atlas.cpp desktop/renderer.cpp
  desktop/speaker.cpp desktop/storage.cpp desktop/window.cpp)

# compile_in(FILE NAME): NAME.inc is that file as a string.
function(compile_in file name)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"file(@text@)file\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endfunction()
compile_in(${PROJECT_SOURCE_DIR}/editors/tiled/ledge.js tiled_extension)
compile_in(${PROJECT_SOURCE_DIR}/editors/tiled/first.tmx tiled_starter)

include(cli/commands.cmake)
ledge_layer(ledge_cli USES ledge_desktop ledge::report CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  SOURCES ${ledge_command_sources} cli/play.cpp cli/threads.cpp cli/tiled.cpp
  cli/live/changes.cpp cli/live/findings.cpp cli/live/surveyor.cpp cli/live/workshop.cpp)
target_include_directories(ledge_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(ledge cli/main.cpp)
if(MINGW)
  target_sources(ledge PRIVATE desktop/windows_paths.cpp)
  set_target_properties(ledge PROPERTIES UNITY_BUILD OFF LINK_OPTIONS -Wl,--wrap=mbrtowc)
endif()
target_link_libraries(ledge PRIVATE $<$<BOOL:${WIN32}>:SDL2::SDL2main> ledge_cli)
