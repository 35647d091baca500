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
expect 0 'pushed off the edge' installed/example_live_world
expect 124 '^$' env SDL_VIDEODRIVER=dummy timeout 1 installed/example_platformer

foundry=installed/foundry/foundry map=examples/foundry/foundry.tmx script=examples/foundry/play-through.txt
expect 124 '^The arrows run' env SDL_VIDEODRIVER=dummy timeout 1 "$foundry" "$map"
expect 0 '^finished .* 9 coins, 0 falls and 3 hit points \(at worst 2\).* breakable .* key repair_kit teleport water' "${foundry}_script" "$map" <"$script"
whole_game=${output%%, having*}
expect 1 '^stopped' "${foundry}_script" "$map" < <(tr a - <"$script")
expect 0 '^finished .* 8 coins' "${foundry}_script" "$map" < <(tr c - <"$script")
# A detour that is rewound, and a game that is saved in the middle of a push and loaded by a new process, change nothing.
expect 1 '^stopped' "${foundry}_script" "$map" < <(head -n -1 "$script" && echo '20 r 20 rj 300 ruc 50 r 90 lj 200 rj rewind 290 save push.save')
expect 0 . "${foundry}_script" "$map" <<<'load push.save 450 r 240 rb'
[[ ${output%%, having*} == "$whole_game" ]] || fail "the loaded game ended as: $output"
head -c 99 push.save >cut.save
expect 2 'cut.save: the snapshot is damaged' "${foundry}_script" "$map" <<<'load cut.save'
expect 0 'beatable, in a run with 8 of 9 coins.*crate [0-9 ]* with "push_speed" "45" id 57' "${foundry}_check" "$map"

# The C interface, from a project that knows nothing of C++, from a plain compiler, and from Python.
library=$(echo "$scratch"/prefix/lib*)
CXX=false cmake -S examples/c -B only_c -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
ninja -C only_c >/dev/null
for program in only_c/example_c only_c/example_c_static; do
    expect 0 'without looking: fell.*looking: got across' "$program"
done
awk '/^```c$/ { on = 1; next } /^```/ { on = 0 } on' "$root/docs/c.md" >sample.c
read -ra c_flags < <(PKG_CONFIG_PATH=$library/pkgconfig pkg-config --cflags --libs ledge)
cc -std=c99 -pedantic -Wall -Wextra -Werror sample.c "${c_flags[@]}" -o c_sample
expect 0 'landed on tick 9' env LD_LIBRARY_PATH="$library" ./c_sample
expect 0 'stopped at \(693.6, 208.0\).*the nearest key is jump_height' python3 examples/python/jump.py "$library/libledge_c.so"
if nm -D --defined-only "$library/libledge_c.so" | grep -v ' ledge_'; then fail "the C library exports other names"; fi

# Some platforms' headers make macros of these.
printf '#include <%s>\n' algorithm array bit bitset cmath concepts cstring filesystem functional memory optional span string variant vector >macros.cpp
printf '#define %s(a, b) (a)\n' min max >>macros.cpp
printf '#include <ledge/%s.hpp>\n' ledge level solver maps report >>macros.cpp
c++ -std=c++20 -fsyntax-only -Iprefix/include macros.cpp

# Every C++ block of the manual is a whole program.
awk '/^```cpp/ { file = "sample_" ++count ".cpp"; next } /^```/ { file = "" } file { print > file }' "$root/README.md" "$root"/docs/*.md
for sample in sample_*.cpp; do
    c++ -std=c++20 -Wall -Werror -Iprefix/include "$sample" prefix/lib*/libledge{_report,_maps,_solver,_level,}.a \
        -lfmt -lpugixml -ltomlplusplus -lz -lzstd -o sample
    ./sample >/dev/null || fail "$(cat "$sample")"
done

git init -q repository
cp -r "$root"/{CMakeLists.txt,cmake,include,src} repository
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm library
mkdir user
cat >user/main.cpp <<'END'
#include <ledge/solver.hpp>
int main() {
    const ledge::Level level{.bounds = {0, 0, 400, 400}, .start = {20, 300}, .goals = {{350, 260, 20, 40}}, .colliders = {{{0, 300, 400, 100}}}};
    return solve(ledge::Course(level, {})).verdict == ledge::Verdict::beatable ? 0 : 1;
}
END
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(user CXX)
include(FetchContent)
FetchContent_Declare(ledge GIT_REPOSITORY file://$scratch/repository GIT_TAG $(git -C repository rev-parse HEAD))
FetchContent_MakeAvailable(ledge)
add_executable(user main.cpp)
target_link_libraries(user PRIVATE ledge::solver)
END
# With an empty search root, no package can be found.
cmake -S user -B fetched -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_FIND_ROOT_PATH="$scratch/nothing" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY >/dev/null
ninja -C fetched user >/dev/null
fetched/user
if grep -E -- ' -W' fetched/compile_commands.json; then fail "our warning flags reached another project"; fi

# The kind that docs/extending.md adds, and nothing else, makes a level beatable.
block() { awk -v fence="\`\`\`$1" -v wanted="$2" '$0 == fence { on = ++count == wanted; next } /^```/ { on = 0 } on' "$root/docs/extending.md"; }
source=fetched/_deps/ledge-src
block inc 1 >>"$source/include/ledge/level/kinds.inc"
block cxx 1 >"$source/src/level/things/fan.cpp"
block cxx 2 | c++ -std=c++20 -fsyntax-only -I"$source/include" -I"$root" -x c++ -
cat >user/main.cpp <<'END'
#include <ledge/solver.hpp>
int main() {
    const auto level = ledge::parse_level("ledge-level 2\nbounds 0 0 400 600\nstart 20 500\ngoal 180 40 40 40\nsolid 0 500 400 100\nfan 150 100 100 400\nend");
    return level && solve(ledge::Course(*level, {}), {.finds_traps = false}).verdict == ledge::Verdict::beatable ? 0 : 1;
}
END
ninja -C fetched user >/dev/null
fetched/user
