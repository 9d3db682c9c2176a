#!/usr/bin/env bash
# Puts the addon together as OUT/addons/mien and OUT/mien-godot.zip, and the demo as OUT/demo.
# Usage: pack.sh BUILD OUT, where BUILD is a Meson build with the Linux library and mien.c in it.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$1 out=$2
addon=$out/addons/mien windows=x86_64-w64-mingw32

rm -rf "$addon" "$out/mien-godot.zip"
mkdir -p "$addon/bin" "$out/demo/.godot"
cp -r "$here"/addon/* "$here/../LICENSE" "$addon"
strip -o "$addon/bin/libmien-godot.so" "$build/godot/libmien-godot.so"

flags=(-std=c11 -O2 -ffp-contract=off -Wall -Wextra -Wconversion -Werror -I"$build/packaging")
if [[ ! $out/runtime.obj -nt $build/packaging/mien.c ]]; then
    "$windows-gcc" "${flags[@]}" -c "$build/packaging/mien.c" -o "$out/runtime.obj"
fi
"$windows-gcc" "${flags[@]}" -shared -static -s "$here"/src/*.c "$out/runtime.obj" \
    -o "$addon/bin/mien-godot.dll"

(cd "$out" && python3 -m zipfile -c mien-godot.zip addons)
cp -rL --remove-destination "$here"/demo/* "$out/addons" "$out/demo"
# A headless editor that first comes upon any extension while scanning may crash as it quits.
echo res://addons/mien/mien.gdextension >"$out/demo/.godot/extension_list.cfg"
