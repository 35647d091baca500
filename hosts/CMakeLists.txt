find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)
find_package(Threads REQUIRED)

ledge_layer(ledge_desktop USES ledge_app ledge::maps SDL2::SDL2 SOURCES
  desktop/events.cpp desktop/files.cpp desktop/gamepads.cpp desktop/glyph_atlas.cpp desktop/renderer.cpp desktop/speaker.cpp
  desktop/storage.cpp desktop/window.cpp)

ledge_layer(ledge_cli USES ledge_desktop fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml Threads::Threads SOURCES
  cli/check.cpp cli/export.cpp cli/outputs.cpp cli/picture.cpp cli/play.cpp cli/report.cpp cli/report_json.cpp
  cli/sources.cpp cli/tally.cpp)

add_executable(ledge cli/main.cpp)
target_link_libraries(ledge PRIVATE ledge_cli CLI11::CLI11)
target_compile_definitions(ledge PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")
# Parsing a command line needs no speed, and this file is the slowest to optimise.
target_compile_options(ledge PRIVATE -O1)
