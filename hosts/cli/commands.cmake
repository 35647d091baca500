# The commands that need no window. The native program and the one for Node are both made of these.
set(ledge_command_sources
  ask/conversation.cpp ask/questions.cpp check.cpp console.cpp export.cpp init.cpp outputs.cpp replay.cpp sources.cpp
  tally.cpp command_line.cpp)
list(TRANSFORM ledge_command_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
# Parsing a command line needs no speed, and this file is the slowest to optimise.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<PLATFORM_ID:WASI>>:-O1>
  COMPILE_DEFINITIONS LEDGE_VERSION="${PROJECT_VERSION}")
