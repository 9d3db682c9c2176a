#!/usr/bin/env bash
# Builds the runtime as WebAssembly, and packs it with its wrapper for npm.
# Usage: npm.sh AMALGAMATION OUT, where the first is the folder with mien.c and mien.h.
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
wrapper=$root/runtime/bindings/js
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$2" "$work/package"

# WASI's C library gives the allocator and the mem functions, none of which calls the system.
# With the stack first, an overflow traps instead of writing over the data.
clang --target=wasm32-wasi -O2 -mbulk-memory -Wall -Wextra -Werror -I "$1" \
    "$1/mien.c" "$wrapper/callbacks.c" -o "$work/package/mien.wasm" -nostartfiles \
    -Wl,--no-entry,--stack-first,--strip-all,--import-undefined \
    -Wl,--export-dynamic,--export=calloc,--export=free

cp "$wrapper"/*.{js,ts,json} "$root/LICENSE" "$work/package"
# The methods of Blob and World are typed in comments beside their code.
tsc --allowJs --declaration --emitDeclarationOnly --strict --skipDefaultLibCheck --target es2022 \
    --module node16 --outDir "$work/types" "$work"/package/{blob,world}.js >&2
cp "$work"/types/{blob,world}.d.ts "$work/package"
cp "$root/docs/reference/bindings.md" "$work/package/README.md"
version=$(sed -n 's/^  "version": "\(.*\)",$/\1/p' "$wrapper/package.json")
committed=$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)
tar -C "$work" --sort=name --owner=0 --group=0 --mode=a-x,a+rX \
    --mtime="@${SOURCE_DATE_EPOCH:-$committed}" -c package | gzip -n >"$2/mien-$version.tgz"
realpath "$2/mien-$version.tgz"
