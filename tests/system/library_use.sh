#!/usr/bin/env bash
# Another project uses the library, installed and fetched, and the manual's code compiles and runs against it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
cp -r "$root/examples" .
cmake -S examples -B installed -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
ninja -C installed >/dev/null
expect 0 'centre 1030' installed/example_camera
expect 0 'landed' installed/example_collision
expect 124 '^$' env SDL_VIDEODRIVER=dummy timeout 1 installed/example_platformer

# Every C++ block of the manual is a whole program.
awk '/^```cpp/ { file = "sample_" ++count ".cpp"; next } /^```/ { file = "" } file { print > file }' "$root/README.md" "$root"/docs/*.md
for sample in sample_*.cpp; do
    c++ -std=c++20 -Wall -Werror -Iprefix/include "$sample" prefix/lib*/libledge{_solver,_level,}.a -o sample
    ./sample >/dev/null || fail "$(cat "$sample")"
done

git init -q repository
cp -r "$root"/{CMakeLists.txt,cmake,include,src} repository
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm library
mkdir user && cp examples/camera.cpp user
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(user CXX)
include(FetchContent)
FetchContent_Declare(ledge GIT_REPOSITORY file://$scratch/repository GIT_TAG $(git -C repository rev-parse HEAD))
FetchContent_MakeAvailable(ledge)
add_executable(user camera.cpp)
target_link_libraries(user PRIVATE ledge::ledge)
END
# With an empty search root, no package can be found.
cmake -S user -B fetched -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_FIND_ROOT_PATH="$scratch/nothing" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY >/dev/null
ninja -C fetched >/dev/null
expect 0 'centre 1030' fetched/user
if grep -E -- ' -W' fetched/compile_commands.json; then fail "our warning flags reached another project"; fi
