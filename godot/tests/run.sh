#!/usr/bin/env bash
# Runs the addon's tests, and exports and plays the demo, in OUT/tests.
# Usage: run.sh BUILD OUT [PART...], after pack.sh. GODOT names the editor, and GODOT_TEMPLATE its
# release template for Linux.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1 out=$2
shift 2
scratch=$out/tests
rm -rf "$scratch"
mkdir -p "$scratch"
cd "$scratch"
template=${GODOT_TEMPLATE:-}
if [[ ! $template ]]; then
    version=$("$GODOT" --version | grep -oE '^[0-9.]+[a-z]+[0-9]*')
    template=${XDG_DATA_HOME:-$HOME/.local/share}/godot/export_templates/$version/linux_release.x86_64
fi
export PATH=$build/cli:$PATH XDG_CONFIG_HOME=$scratch/home XDG_DATA_HOME=$scratch/home \
    XDG_CACHE_HOME=$scratch/home

# logged PATTERN COMMAND...: fails, and shows the output, if the command does or prints the pattern.
logged() {
    local pattern=$1
    shift
    if ! timeout 900 "$@" >log 2>&1 || grep -qE "$pattern" log; then
        grep -E 'FAILED' log >&2 || tail -n 60 log >&2
        echo "failed, with all its output in $scratch/log: $*" >&2
        exit 1
    fi
}

cleanly() {
    logged 'ERROR|WARNING|: error: |: warning: ' "$@"
}

# new_project SOURCE NAME
new_project() {
    cp -rL "$1" "$2"
    cp -r "$out/addons" "$2"
    # A headless editor that first comes upon any extension while scanning may crash as it quits.
    mkdir "$2/.godot"
    echo res://addons/mien/mien.gdextension >"$2/.godot/extension_list.cfg"
}

# Leaves the game at exported/NAME/game.
export_project() {
    mkdir -p "exported/$1"
    cat >"$1/export_presets.cfg" <<END
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="$template"
END
    cleanly "$GODOT" --headless --path "$1" --export-release Linux "$scratch/exported/$1/game"
}

part_interface() {
    cleanly "$GODOT" --headless --dump-gdextension-interface --dump-extension-api
    "$here/../scripts/check_interface.py" .
}

run_suites() {
    mien compile game/minds.xml -o minds.mien
    mien compile game/patched.xml -o patched.mien
    "$build/godot/twin" minds.mien >twin.save
    # Freed memory is overwritten, so that a use of it is likely to crash.
    MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \
        logged leaked "$@" --headless --fixed-fps 60 -- "$scratch/twin.save" "$scratch/patched.mien"
}

# A release build checks less of what a script does, so the suites run there too.
part_game() {
    new_project "$here/game" game
    cleanly "$GODOT" --headless --path game --import
    run_suites "$GODOT" --path game
    echo "game: $(tail -n 1 log)"
    local recorded="home/godot/app_userdata/Mien tests/Recorded"
    cleanly mien replay "$recorded.mrec" --save replayed.save
    cmp "$recorded.last" replayed.save
    rm "$recorded.mrec"
    echo "recording: it replays to the same save"
    # An include that changes while Godot is closed must reach the export.
    sed -i 's/name="Farmer"/name="Peasant"/' game/minds.xml
    export_project game
    run_suites exported/game/game
    echo "exported game: $(tail -n 1 log)"
}

part_editor() {
    new_project "$here/editing" editing
    logged 'ERROR|WARNING' "$GODOT" --headless --editor --path editing
    echo "editor: $(grep ' passed, ' log)"
}

part_tutorial() {
    new_project "$here/tutorial" tutorial
    mien new tutorial/minds >/dev/null
    # shellcheck disable=SC2016 # They are Markdown's.
    sed -n '/^```gdscript/,/^```$/{/```/!p}' "$here/../../docs/guide/godot-tutorial.md" >tutorial/icon.gd
    (($(wc -l <tutorial/icon.gd) < 15))
    cleanly "$GODOT" --headless --path tutorial --import
    cleanly "$GODOT" --headless --fixed-fps 60 --path tutorial
    echo "tutorial: Pip hides and Ada does not, in $(grep -c . tutorial/icon.gd) lines"
}

new_tour() {
    new_project "$here/../demo" demo
    cp "$here/tour.gd" demo
    printf '\n[autoload]\nTour="*res://tour.gd"\n' >>demo/project.godot
    cleanly "$GODOT" --headless --path demo --import
}

part_demo() {
    new_tour
    export_project demo
    cleanly exported/demo/game --headless --fixed-fps 60
    grep '^demo: ' log
}

part_picture() {
    new_tour
    logged "FAILED|SCRIPT ERROR" xvfb-run -a -s '-screen 0 1280x800x24' \
        "$GODOT" --path demo --audio-driver Dummy --disable-vsync --fixed-fps 60 -- "$scratch/demo.png"
    pngquant --force --strip --output "$here/../../docs/pictures/godot.png" demo.png
}

(($#)) || set -- interface game editor tutorial demo
for part in "$@"; do
    "part_$part"
done
