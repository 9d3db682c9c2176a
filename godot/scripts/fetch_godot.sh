#!/usr/bin/env bash
# Unpacks Godot 4 from Debian's sid, as FOLDER/godot and FOLDER/godot-template-release.
# Apt is given a configuration of its own, so the system is left as it was.
# Usage: fetch_godot.sh FOLDER
set -euo pipefail

mkdir -p "$1"/apt/{lists,archives}/partial
folder=$(cd "$1" && pwd)
apt=$folder/apt tree=$folder/tree

# shellcheck disable=SC2016 # The variable is apt's.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
if [[ ! $mirror ]]; then
    echo "apt knows of no Debian mirror. Run apt-get update, or set GODOT to a Godot 4 binary." >&2
    exit 1
fi
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$apt/sources.list"
: >"$apt/status"
options=(-qq -o Dir::Etc::sourcelist="$apt/sources.list" -o Dir::Etc::sourceparts=-
    -o Dir::State::lists="$apt/lists" -o Dir::State::status="$apt/status"
    -o Dir::State::extended_states="$apt/extended_states" -o Dir::Cache="$apt"
    -o Dir::Cache::archives="$apt/archives" -o APT::Sandbox::User="$(id -un)")
apt-get "${options[@]}" update
apt-get "${options[@]}" install -y --download-only --no-install-recommends \
    godot godot-template-release libgl1 libglx-mesa0
for package in "$apt"/archives/*.deb; do
    dpkg-deb -x "$package" "$tree"
done

# They need sid's C library. A script that chose it would not do, as the editor starts itself again
# to play a game, and an export is a copy of the template.
libraries=$(dirname "$(find "$tree/usr/lib" -name libc.so.6)")
# These have search paths of their own, which would lead out of the tree.
find "$libraries" -type f \( -name 'libpulse*.so*' -o -name 'libLLVM*.so*' \) \
    -exec patchelf --remove-rpath {} \;
for program in godot-template-release godot; do
    patchelf --set-interpreter "$(echo "$libraries"/ld-linux*)" --force-rpath \
        --set-rpath "$libraries:$libraries/pulseaudio" "$tree/usr/bin/$program"
    mv "$tree/usr/bin/$program" "$folder"
done
rm -r "$apt"
