# Extracts the typeface's outlines into ${font_outlines}, with a tool that runs on the building machine.

find_file(LEDGE_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/quicksand quicksand TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(font_outlines ${CMAKE_CURRENT_BINARY_DIR}/font_outlines.inc)
set(font_tool_source ${PROJECT_SOURCE_DIR}/tools/font_outlines.cpp)

if(CMAKE_CROSSCOMPILING)
  find_program(LEDGE_HOST_CXX c++ NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(font_tool ${CMAKE_CURRENT_BINARY_DIR}/font_outlines)
  add_custom_command(OUTPUT ${font_tool} DEPENDS ${font_tool_source}
                     COMMAND ${LEDGE_HOST_CXX} -std=c++20 ${font_tool_source} -o ${font_tool})
else()
  set(font_tool font_outlines)
  add_executable(font_outlines ${font_tool_source})
  target_compile_features(font_outlines PRIVATE cxx_std_20)
  target_compile_options(font_outlines PRIVATE -O0)
endif()

add_custom_command(OUTPUT ${font_outlines} DEPENDS ${font_tool} ${LEDGE_FONT}
                   COMMAND ${font_tool} ${LEDGE_FONT} ${font_outlines})
