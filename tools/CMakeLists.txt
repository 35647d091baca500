add_executable(pictures pictures.cpp)
target_link_libraries(pictures PRIVATE ledge_desktop)
target_compile_options(pictures PRIVATE -O0)
