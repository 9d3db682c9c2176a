#!/usr/bin/env bash
# Makes a tarball and a Debian package of a finished build. Usage: package.sh BUILD OUT
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(realpath "$1")
mkdir -p "$2"
out=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Both archives give their files this date, so that the same build gives the same bytes.
committed=$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$committed}

# Everything finds the rest from its own place, so the prefix that was configured does not matter.
stage() {
    local usr=$1 program
    meson install -C "$build" --no-rebuild --quiet --strip --destdir "$work/stage"
    program=$(find "$work/stage" -path '*/bin/mien')
    mkdir -p "$(dirname "$usr")"
    mv "${program%/bin/mien}" "$usr"
    mkdir -p "$usr/share/doc/mien"
    cp -r "$root/README.md" "$root/CHANGELOG.md" "$root/docs" "$usr/share/doc/mien"
    cp -r "$root/packaging/example" "$usr/share/doc/mien/example"
    cp "$root/LICENSE" "$usr/share/doc/mien/copyright"
    find "$usr/share/man" -type f -exec gzip -9n {} +
    chmod -R u=rwX,go=rX "$usr"
    find "$usr/lib" -type f -exec chmod a-x {} +
}

make_tarball() {
    local name
    name=mien-$version-linux-$(uname -m)
    tar -C "$work/package" --transform "s|^usr|$name|S" --sort=name --owner=0 --group=0 \
        --mtime="@$SOURCE_DATE_EPOCH" -c usr | gzip -n >"$out/$name.tar.gz"
    echo "$out/$name.tar.gz"
}

# dpkg-shlibdeps expects to be in a source package. It sees only which functions are called, and not
# which SQL is run, so SQLite's version is the one that the build asks for.
libraries_needed() {
    local sqlite
    sqlite=$(sed -n "s/.*'sqlite3', version: '>=\([0-9.]*\)'.*/\1/p" "$root/playtest/meson.build")
    mkdir "$work/debian"
    touch "$work/debian/control"
    (cd "$work" && dpkg-shlibdeps -O --warnings=0 package/usr/bin/*) |
        sed -e 's/^shlibs:Depends=//' -e "s/libsqlite3-0[^,]*/libsqlite3-0 (>= $sqlite)/"
}

make_deb() {
    local architecture depends control=$work/package/DEBIAN
    local maintainer="${DEBFULLNAME:-The Mien project} <${DEBEMAIL:-mien@example.org}>"
    architecture=$(dpkg --print-architecture)
    mkdir "$control"
    depends=$(libraries_needed)
    # Debian's zsh looks here for what packages install.
    mv "$work/package/usr/share/zsh/"{site-functions,vendor-completions}
    gzip -9n <"$root/CHANGELOG.md" >"$work/package/usr/share/doc/mien/NEWS.gz"
    gzip -9n >"$work/package/usr/share/doc/mien/changelog.gz" <<END
mien ($version) unstable; urgency=medium

  * Package Mien $version. NEWS.gz lists what has changed.

 -- $maintainer  $(date -uR -d "@$SOURCE_DATE_EPOCH")
END
    echo "libmien ${version%%.*} mien (>= $version)" >"$control/shlibs"
    (cd "$work/package" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$control/md5sums"
    echo 'activate-noawait ldconfig' >"$control/triggers"
    cat >"$control/control" <<END
Package: mien
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$work/package/usr" | cut -f 1)
Depends: $depends
Recommends: adwaita-icon-theme, librsvg2-common
Section: devel
Priority: optional
Description: personality and emotion for game characters
 An editor and a compiler for characters' psychology, a library of
 psychological models, and the small C runtime that plays them in a game.
END
    local deb=$out/mien_${version}_$architecture.deb
    dpkg-deb --root-owner-group -Zgzip -z6 --build "$work/package" "$deb" >/dev/null
    echo "$deb"
}

stage "$work/package/usr"
version=$("$work/package/usr/bin/mien" --version | cut -d ' ' -f 2)
make_tarball
make_deb
