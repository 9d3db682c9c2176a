#!/usr/bin/env bash
# Fails unless every platform prints the same hashes. Usage: run.sh BUILD WORK
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "$1")
mkdir -p "$2"
cd "$2"

# A prefix of its own, without the parts that Wine would offer to download.
export WINEPREFIX=$PWD/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill 2>/dev/null || true' EXIT

on_avx2=()
grep -qw avx2 /proc/cpuinfo || on_avx2=(qemu-x86_64 -cpu max)

status=0
expected=
state=

# play BLOB SECONDS COMMAND...: prints the hash from the start, if that from halfway in the last
# platform's save is the same.
play() {
    local blob=$1 seconds=$2 first second
    shift 2
    rm -f "$written.$blob"{,.mrec,.end}
    "$@" "$blob.mien" "$seconds" write "$written.$blob" >hash &
    # The two run side by side, except on the first platform, which reads its own save.
    [[ $state ]] || wait $!
    second=$("$@" "$blob.mien" "$seconds" read "${state:-$written}.$blob" | tr -d '\r')
    wait $!
    first=$(tr -d '\r' <hash)
    [[ $first == "$second" ]] && echo "$first" || echo "$first, but restored $second"
}

# compare NAME COMMAND...: the village's 24-minute day, and a moment with every feature.
compare() {
    local name=$1 written=${1//[^a-zA-Z0-9+]/_} hashes
    shift
    hashes="$(play village 1440 "$@") $(play content 12 "$@")"
    state=$written
    expected=${expected:-$hashes}
    printf '%-36s %s' "$name" "$hashes"
    if [[ $hashes != "$expected" || ! $hashes =~ ^[0-9a-f]{16}\ [0-9a-f]{16}$ ]]; then
        printf '  DIFFERS'
        status=1
    fi
    echo
}

# replay: the last platform's recordings must replay here, and end in the bytes that it saved.
replay() {
    local blob result=same
    for blob in village content; do
        "$build/cli/mien" replay "$state.$blob.mrec" --json --save replayed.end >replayed.json &&
            cmp -s replayed.end "$state.$blob.end" || result=DIFFERS status=1
    done
    printf '%-36s %s\n' "  its recordings, replayed on x86-64" $result
}

compare_x86() {
    compare "x86-64, $1, scalar" "$2" scalar
    compare "x86-64, $1, SSE2" "$2" sse2
    compare "x86-64, $1, AVX2" "${on_avx2[@]}" "$2" avx2
    # No emulator has AVX-512.
    if grep -qw avx512_vbmi2 /proc/cpuinfo; then
        compare "x86-64, $1, AVX-512" "$2" avx512
    fi
}

cp -u "$build"/packaging/mien.[ch] .
"$build/cli/mien" compile "$here/content.xml" -o content.mien
"$build/cli/mien" compile "$here/../../models/examples/village/village.xml" -o village.mien
wine wineboot >wine.log 2>&1 &
make --silent --no-builtin-rules -j "$(nproc)" -f "$here/Makefile"
wait $! || { cat wine.log >&2 && exit 1; }

compare_x86 libmien "$build/tests/cross/play"
compare_x86 gcc ./play-gcc.exe
compare_x86 clang ./play-clang.exe
for compiler in g++ clang++; do
    compare "x86-64 with FMA, $compiler, scalar" "${on_avx2[@]}" ./play-$compiler.exe scalar
    compare "x86-64 with FMA, $compiler, AVX2" "${on_avx2[@]}" ./play-$compiler.exe avx2
done
compare "x86-64 at -Os, SSE2" ./play-small.exe sse2
compare "Arm under qemu" qemu-aarch64 play-arm.exe scalar
compare "Windows under Wine" wine play-windows.exe sse2
replay
compare "WebAssembly under Node.js" \
    node --no-warnings --experimental-wasi-unstable-preview1 "$here/wasi.js" play-wasm.exe scalar
replay
# This closes the ring, so that every platform's state has been read by another.
compare "x86-64 again" ./play-gcc.exe sse2

"$here/footprint.sh" small-*.o || status=1
size -A "$build/runtime/libmien.so" |
    awk '$1 == ".text" { printf "%-36s %d bytes of machine code\n", "libmien.so, as built by default", $2 }'
exit $status
