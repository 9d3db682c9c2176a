#!/usr/bin/env bash
# Usage: run.sh MIEN BUILD [SECONDS [TARGET...]]
# With SECONDS, each target goes on from the corpus that it grew before. Without, each makes a short
# seeded pass from its seeds alone.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
mien=$(realpath "$1")
build=$(realpath "$2")
seconds=${3:-}
targets=("${@:4}")
everything=$root/tests/support/everything.xml

# Each seed_NAME fills the current folder with inputs for that target.
seed_blob() {
    local source
    for source in "$everything" "$root"/models/library/{ekman,pad}.xml; do
        "$mien" compile "$source" -o "$(basename "$source" .xml).mien"
    done
}

seed_save() {
    cp "$root"/tests/fixtures/*/*.save .
    # These have what the blob of version 1 lacks, such as a line that is being said.
    "$mien" compile "$root/tests/fixtures/patched.xml" -o ../patched.mien
    "$(dirname "$mien")/../tests/fixtures/record" ../patched.mien patched.save patched_ada.save
}

seed_recording() {
    "$mien" compile "$root/tests/fixtures/patched.xml" -o ../patched.mien
    "$(dirname "$mien")/../tests/fixtures/record" ../patched.mien ../world.save ../ada.save calls
}

seed_xml() {
    cp "$everything" "$root/models/examples/starter/game.xml" .
    # The manual has a small example of each element and of each error.
    awk '/^```/ { if (file) { if (!whole) print "</mien>" >file; close(file) } file = "" }
         file && first { whole = /<\?xml|<mien/; if (!whole) print "<mien version=\"1\">" >file }
         file { print >file; first = 0 }
         /^```xml/ { file = "manual-" ++count ".xml"; first = 1 }' "$root"/docs/*/*.md
}

seed_csv() {
    printf 'id,name,like,m.a,m.ab,m.top\nada,"Ada, ""A""",host,0.5,NA,\nbo,,ada,,10%%,.6\n' >commas
    printf 'sep=;\r\nId;m.b;m.gold\r\n"x\r\ny";0,25;1 200\r\nTotal;1;2\r\n' >semicolons
    printf 'id\tname\tm.a\nz\tZo\303\253\t\342\210\2221\n' | iconv -f UTF-8 -t UTF-16 >wide
    printf '%s\n' 'choice,id,text,speaker,if,once,cooldown,group,tags,note' \
        'hi,a,"Hi, ""{target}""",host,m.a > 0 and m.b < 1,x,,everyone,warm,softly' \
        'hi,b,{self} {x},,,,1.5min,host,,' >lines
}

seed_expression() {
    awk '{ for (place = 0; place < 5; place++) printf "%d%s", place, $0 >(NR "-" place) }' \
        "$here/expressions.txt"
}

# The words of the source format, which a fuzzer would be slow to find.
write_dictionary() {
    "$mien" schema | grep -oE '(name|value)="[a-z-]+"' | cut -d = -f 2 | sort -u
}

fuzz() {
    local name=$1 folder=$build/fuzzing/$1 corpus=corpus extent=(-max_total_time="$seconds")
    rm -rf "$folder/seeds" "$folder/short"
    if [[ -z $seconds ]]; then
        corpus=short extent=(-seed=1 -runs=4000)
    fi
    mkdir -p "$folder/seeds" "$folder/$corpus"
    cd "$folder/seeds"
    "seed_$name"
    cd "$folder"
    write_dictionary >words
    # GLib's own allocator would hide overruns and leaks.
    if ! G_SLICE=always-malloc "$build/tests/fuzz/fuzz-$name" "${extent[@]}" -dict=words \
        -max_len=16384 -timeout=25 -artifact_prefix="$folder/" "$corpus" seeds >log 2>&1; then
        tail -n 60 log >&2
        echo "fuzz $name: FAILED; to repeat it, give the input to $build/tests/fuzz/fuzz-$name" >&2
        return 1
    fi
    awk -v name="$name" '$2 == "DONE" { printf "fuzz %s: clean after %s runs, %s edges covered\n",
        name, substr($1, 2), $4 }' log
}

refuse() {
    echo "fuzz: $1" >&2
    exit 2
}

if ((${#targets[@]} == 0)); then
    for source in "$here"/fuzz_*.c; do
        source=${source##*/fuzz_}
        targets+=("${source%.c}")
    done
fi
[[ $seconds =~ ^([1-9][0-9]*)?$ ]] || refuse "'$seconds' is not a number of seconds"
for name in "${targets[@]}"; do
    [[ -f $here/fuzz_$name.c ]] || refuse "there is no target '$name'"
done

if ((${#targets[@]} == 1)); then
    fuzz "${targets[0]}"
else
    printf '%s\n' "${targets[@]}" | xargs -n 1 -P "$(nproc)" "$0" "$mien" "$build" "$seconds"
fi
