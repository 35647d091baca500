# Shared by the scripts: what each job needs, installing what is missing, and the two builds.
# shellcheck shell=bash disable=SC2034

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake make ninja-build libstb-dev fonts-quicksand)
desktop_packages=("${build_packages[@]}" libsdl2-dev libcli11-dev libfmt-dev nlohmann-json3-dev libpugixml-dev
    libtomlplusplus-dev zlib1g-dev libzstd-dev)
web_packages=("${build_packages[@]}" clang-19 lld-19 llvm-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32
    libclang-rt-19-dev-wasm32 binaryen lzma-dev xz-utils)
checker_packages=("${web_packages[@]}" "${desktop_packages[@]}" dpkg-dev python3)
test_packages=("${desktop_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev git xvfb xauth xdotool
    libgl1-mesa-dri locales-all)
sanitizer_packages=(clang-19 libclang-rt-19-dev)
bench_packages=("${desktop_packages[@]}" libbenchmark-dev libbox2d-dev)

# Messages go to standard error, so that a script's own output can be piped.
say() { printf '%s\n' "$*" >&2; }

# need PACKAGE...: installs those Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null; then
        say "There is no apt here. If the build fails, install your system's equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { say "There is no sudo here. As root, run: apt-get install ${missing[*]}"; exit 2; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# debian_source FOLDER ARGUMENT...: runs `apt-get source` there. The system's own list of packages is left as it is.
debian_source() (
    mkdir -p "$1"/{lists/partial,parts}
    cd "$1"
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    # shellcheck disable=SC2016 # apt expands these.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -F " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sort -u >sources.list
    "${apt[@]}" update >&2
    "${apt[@]}" source "${@:2}" >/dev/null
)

# header_only_package PREFIX PACKAGE: lets find_package find a library whose headers are in PREFIX/include.
header_only_package() {
    mkdir -p "$1/lib/cmake/$2"
    printf 'if(NOT TARGET %s)\n  add_library(%s INTERFACE IMPORTED)\n  target_include_directories(%s INTERFACE "%s")\nendif()\n' \
        "$2::$2"{,,} "$1/include" >"$1/lib/cmake/$2/$2Config.cmake"
}

need_node() {
    command -v npm >/dev/null || need nodejs npm ca-certificates
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        say "Installing the npm packages of package.json into node_modules"
        (cd "$root" && npm ci --no-audit --no-fund --ignore-scripts >&2)
    fi
    PATH=$root/node_modules/.bin:$PATH
}

# configure PRESET [CMAKE ARGUMENT...]
configure() { cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null; }

# compile FOLDER [TARGET...]
compile() { ninja -C "$root/$1" -j "$(getconf _NPROCESSORS_ONLN)" "${@:2}" >&2; }

build_desktop() {
    need "${desktop_packages[@]}"
    configure release
    compile build ledge
}

# shrink FROM TO [OPTION...]: makes a WebAssembly module smaller.
shrink() {
    wasm-opt -Oz --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int --enable-simd "${@:3}" "$1" -o "$2"
}

# pack FROM TO [OPTION...]: makes it smaller, and packs it as TO.lzma, unless that is up to date.
pack() {
    local split=$root/build/wasm/split_module order=$root/hosts/web/packing/order_functions.ts
    [[ $1 -nt $2.lzma || $split -nt $2.lzma || $order -nt $2.lzma ]] || return 0
    shrink "$@" --low-memory-unused --zero-filled-memory --strip-target-features
    esbuild "$order" --format=esm --outfile="$root/build/order_functions.mjs" --log-level=warning
    wasm-dis "$2" | node "$root/build/order_functions.mjs" >"$2.wat"
    shrink "$2.wat" "$2"
    "$split" <"$2" >"$2.streams"
    xz --force --format=lzma --lzma1=lc=1,pb=0,nice=64,dict=1M "$2.streams"
    mv "$2.streams.lzma" "$2.lzma"
}

build_web() {
    need "${web_packages[@]}"
    need_node
    configure wasm
    compile build/wasm ledge_module ledge_toolbox ledge_toolbox_full ledge_replay
    local wasm=$root/build/wasm web=$root/build/web source=$root/hosts/web
    if [[ $wasm/unpacker.wasm -nt $wasm/small_unpacker.wasm.gz ]]; then
        shrink "$wasm/unpacker.wasm" "$wasm/small_unpacker.wasm"
        gzip -9nkf "$wasm/small_unpacker.wasm"
    fi
    pack "$wasm/ledge.wasm" "$wasm/small.wasm" --flatten --rereloop -Oz -Oz --always-inline-max-function-size 6
    esbuild "ledge=$source/element.ts" "demo=$source/demo/demo.ts" --outdir="$web" --bundle --minify --target=es2022 \
        --loader:.lzma=binary --loader:.gz=binary --alias:ledge.wasm.lzma="$wasm/small.wasm.lzma" \
        --alias:unpacker.wasm.gz="$wasm/small_unpacker.wasm.gz" --log-level=warning
    cp "$source/ledge.d.ts" "$source/demo/index.html" "$source"/demo/*.css "$root/packaging/ledge.svg" "$web"
    esbuild "$source/demo/manual.ts" --format=esm --outfile="$root/build/manual.mjs" --log-level=warning
    node "$root/build/manual.mjs" "$root" "$web/manual"
    build_library toolbox toolbox/index.ts toolbox.js
    build_library toolbox_full toolbox/full/index.ts toolbox-full.js
    build_library replay replay/index.ts replay.js
    build_checker
}

# npm_notices PACKAGE...: prints their licences.
npm_notices() {
    local package
    for package in "$@"; do
        printf '\n\n==== Third-party notice: %s ====\n\n' "$package"
        grep -m 1 '"license"' "$root/node_modules/$package/package.json"
        find "$root/node_modules/$package" -maxdepth 1 -iname 'licen[cs]e*' -exec cat {} +
    done
}

# The checker's page in build/web/check, and the npm package's command and `check` in build/node. build_web calls it.
build_checker() {
    "$root/scripts/checker-libraries"
    need_node
    configure checker
    compile build/checker/modules page command
    local modules=$root/build/checker/modules page=$root/build/web/check node=$root/build/node source=$root/hosts
    rm -rf "$page" "$node"
    esbuild "page=$source/page/main.tsx" "worker=$source/page/worker/worker.ts" --outdir="$page" --bundle --minify \
        --target=es2022 --loader:.png=empty --loader:.wasm=binary --alias:unpacker.wasm="$root/build/wasm/small_unpacker.wasm" \
        --define:import.meta.url=self.location.href --log-level=warning
    xz --format=lzma --lzma1=lc=1,pb=0 <"$modules/page.wasm" >"$page/checker.lzma"
    cp "$source/page/index.html" "$root/packaging/ledge.svg" "$page"
    cp -rT "$root/examples/meadow" "$page/sample"
    {
        cat "$root/LICENSE" "$root/build/checker/libraries/NOTICES"
        npm_notices preact @preact/signals @preact/signals-core leaflet @zip.js/zip.js comlink idb-keyval
    } >"$page/NOTICES.txt"

    esbuild "command=$source/node/command.ts" "check=$source/node/index.ts" "check-worker=$source/node/worker.ts" \
        --outdir="$node" --bundle --splitting --platform=node --format=esm --target=node18 --log-level=warning
    cp "$modules/command.wasm" "$node"
    echo '{ "type": "module" }' >"$node/package.json"
}

# build_library MODULE ENTRY FILE: one ES module in build/web, with its WebAssembly inside.
build_library() {
    local wasm=$root/build/wasm
    pack "$wasm/$1.wasm" "$wasm/small_$1.wasm" --converge
    esbuild "$root/hosts/$2" --outfile="$root/build/web/$3" --bundle --minify --format=esm --target=es2022 \
        --loader:.lzma=base64 --loader:.wasm=base64 --alias:module.wasm.lzma="$wasm/small_$1.wasm.lzma" \
        --alias:unpacker.wasm="$wasm/small_unpacker.wasm" --log-level=warning
}

# build_npm_package FOLDER: packs what build_web has built into a tarball there. The desktop must be configured.
build_npm_package() {
    local web=$root/build/web folder=$root/build/npm
    rm -rf "$folder"
    mkdir -p "$folder/esm" "$1"
    cp "$web"/{ledge.js,ledge.d.ts} "$root"/{LICENSE,build/packaging/NOTICES,build/packaging/npm/package.json} "$folder"
    npm_notices smol-toml idb-keyval sirv mrmime totalist @polka/url >>"$folder/NOTICES"
    cat "$root/build/checker/libraries/NOTICES" >>"$folder/NOTICES"
    cp -r "$web/check" "$folder"
    cp "$root/packaging/npm-readme.md" "$folder/README.md"
    cp "$root"/docs/{toolbox,embedding,checker-page,projects,solver,levels,ci}.md "$folder"

    # ledge.js is a classic script, so only this folder is marked as holding ES modules.
    echo '{ "type": "module" }' >"$folder/esm/package.json"
    cp "$web"/{toolbox,toolbox-full,replay}.js "$root"/build/node/*.{js,wasm} "$folder/esm"
    tsc -p "$root/hosts/node" --noEmit false --emitDeclarationOnly --outDir "$root/build/node/types" >&2
    install -D -t "$folder/esm/types/node" "$root"/build/node/types/node/{index,report}.d.ts
    tsc -p "$root/hosts" --noEmit false --emitDeclarationOnly --outDir "$folder/esm/types" >&2
    npm pack --silent --pack-destination "$1" "$folder" >/dev/null
}

build_windows() {
    "$root/scripts/windows-libraries"
    configure windows
    compile build/windows ledge ledge_c ledge_c_static
}
