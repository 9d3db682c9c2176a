#!/usr/bin/env python3
"""Concatenates the runtime into mien.c, and puts mien.h beside it.

Each #include of the runtime's own is replaced by that file's text. A header with an include guard
is written only once, ahead of the sources.
"""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"]+)".*\n', re.MULTILINE)
GUARD = re.compile(r"^#ifndef (\w+_H)\n#define \1$", re.MULTILINE)
PROTOTYPE = re.compile(r"^(?!static|typedef)[a-z][^(;=\n]*\bmien_\w+\(", re.MULTILINE)

PREFACE = """\
/* The whole Mien runtime, generated from its sources: edit those, not this.
 *
 * Compile it as C99 or C++, as a translation unit of its own. It needs no flags. For less code,
 * define one of MIEN_ONLY_SCALAR, MIEN_ONLY_SSE2 and MIEN_ONLY_AVX2.
 *
{licence}
 */
"""

PRAGMAS = """
/* Some functions serve only Mien's tools, which do not use this file. */
#define MIEN_HAS_TOOLS 0
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

/* `= {0}`, and an enumerator as a number, are ordinary C and mean the same in C++. */
#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#if __cplusplus >= 202002L
#pragma GCC diagnostic ignored "-Wdeprecated-enum-enum-conversion"
#pragma GCC diagnostic ignored "-Wdeprecated-enum-float-conversion"
#endif
#endif
"""


class Runtime:
    def __init__(self, folder: Path) -> None:
        self.sources = folder / "src"
        self.public = folder / "include" / "mien.h"
        self.files_read = {self.public}
        self.headers: dict[Path, str] = {}  # the guarded ones, each after those that it includes

    def find(self, name: str, includer: Path) -> Path:
        for folder in (includer.parent, self.sources, self.public.parent):
            if (folder / name).is_file():
                return (folder / name).resolve()
        sys.exit(f"amalgamate: {includer} includes {name}, which is not in the runtime")

    def expand(self, path: Path) -> str:
        self.files_read.add(path)
        text = path.read_text(encoding="utf-8")
        return INCLUDE.sub(lambda match: self.include(self.find(match[1], path)), text)

    def include(self, path: Path) -> str:
        if not GUARD.search(path.read_text(encoding="utf-8")):
            return self.expand(path)
        if path not in self.files_read:
            # What the runtime's files share among themselves need not reach the game's linker.
            self.headers[path] = PROTOTYPE.sub(r"static \g<0>", self.expand(path))
        return ""

    def section(self, path: Path, text: str) -> str:
        title = f"\n/* ==== {path.relative_to(self.sources).as_posix()} "
        return f"{title.ljust(98, '=')} */\n\n{text}"

    def amalgamate(self) -> str:
        licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
        exact = self.sources / "exact.h"
        opening = self.section(exact, self.expand(exact))
        paths = sorted(path for path in self.sources.rglob("*.c") if path.parent.name != "tools")
        units = {path: self.expand(path) for path in paths}
        return "".join(
            [
                PREFACE.format(licence="\n".join(f" * {line}".rstrip() for line in licence)),
                opening,
                '\n#include "mien.h"\n',
                PRAGMAS,
                *(self.section(path, text) for path, text in (self.headers | units).items()),
            ]
        )


def make_word(path: Path) -> str:
    return re.sub(r"([ #])", r"\\\1", path.as_posix()).replace("$", "$$")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the two files")
    parser.add_argument("--depfile", type=Path, help="also write a dependency file")
    arguments = parser.parse_args()

    runtime = Runtime(ROOT / "runtime")
    source = runtime.amalgamate()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / "mien.c").write_bytes(source.encode())
    (arguments.folder / "mien.h").write_bytes(runtime.public.read_bytes())
    if arguments.depfile:
        inputs = " ".join(make_word(path) for path in sorted(runtime.files_read))
        target = make_word(arguments.folder / "mien.c")
        arguments.depfile.write_text(f"{target}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
