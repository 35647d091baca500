# CMake knows the WASI platform only from version 3.31 on, and needs nothing more than this file to exist.
