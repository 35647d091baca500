add_executable(pictures pictures.cpp)
target_link_libraries(pictures PRIVATE ledge_desktop)
target_compile_options(pictures PRIVATE -O0)

add_executable(variety variety.cpp)
target_link_libraries(variety PRIVATE ledge_generator)
