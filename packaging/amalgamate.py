#!/usr/bin/env python3
"""Joins the runtime into mien.c, and puts mien.h beside it.

Each header with an include guard is written once, at the top. One without is written wherever it
is included. A name that is private to several files takes each file's name as a suffix.
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

sys.dont_write_bytecode = True
from c_names import macros_in, names_in, renamed, tokens_of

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

# `= {0}`, and an enumerator as a number, are ordinary C and mean the same in C++.
FOR_CPP = """
#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#if __cplusplus >= 202002L
#pragma GCC diagnostic ignored "-Wdeprecated-enum-enum-conversion"
#pragma GCC diagnostic ignored "-Wdeprecated-enum-float-conversion"
#endif
#endif
"""

# Some functions are only there for the tools, which do not use this file.
FOR_UNUSED = """
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
"""


def fail(message):
    sys.exit(f"amalgamate: {message}")


def section(path, text):
    return f"\n/* ==== {path.name} ".ljust(98, "=") + f" */\n\n{text}"


class Runtime:
    def __init__(self, folder):
        self.sources = folder / "src"
        self.public = folder / "include" / "mien.h"
        self.files_read = {self.public}
        self.headers = {}  # the guarded ones, each after those that it includes
        self.exact = self.expand(self.sources / "exact.h")
        shipped = [path for path in self.sources.rglob("*.c") if path.parent.name != "tools"]
        self.units = {path: self.expand(path) for path in sorted(shipped)}

    def find(self, name, includer):
        for folder in (includer.parent, self.sources, self.public.parent):
            if (folder / name).is_file():
                return (folder / name).resolve()
        fail(f"{includer} includes {name}, which is not in the runtime")

    def expand(self, path):
        self.files_read.add(path)
        text = path.read_text(encoding="utf-8")
        return INCLUDE.sub(lambda match: self.include(self.find(match[1], path)), text)

    def include(self, path):
        if not GUARD.search(path.read_text(encoding="utf-8")):
            return self.expand(path)
        if path not in self.files_read:
            self.headers[path] = self.expand(path)
        return ""


def shared_names(runtime):
    """Every file will see these, so no two headers may give one name a meaning."""
    headers = {runtime.public: runtime.public.read_text(encoding="utf-8"), **runtime.headers}
    owners = {}
    for path, text in headers.items():
        for name in sorted(names_in(text) | macros_in(text)):
            if name in owners and not name.startswith("mien_"):
                fail(f"{owners[name].name} and {path.name} both define {name}: rename one")
            owners[name] = path
    return set(owners)


def private_names(text):
    """A mien_ name that is not static or a type is the definition of what a header declares."""
    exported = re.findall(r"^(?!static|typedef)\w[^(;=\n]*\b(mien_\w+)\(", text, re.MULTILINE)
    completed = re.findall(r"^struct (mien_\w+) \{", text, re.MULTILINE)
    return names_in(text) - set(exported) - set(completed)


def separated_units(runtime):
    shared = shared_names(runtime)
    private = {path: private_names(text) for path, text in runtime.units.items()}
    owner_counts = Counter(name for names in private.values() for name in names)
    taken = shared | {token.text for text in runtime.units.values() for token in tokens_of(text)}
    for path, text in runtime.units.items():
        clashes = {name for name in private[path] if owner_counts[name] > 1 or name in shared}
        clashes |= macros_in(text) & shared
        new_names = {name: f"{name}_{path.stem}" for name in sorted(clashes)}
        for name, new_name in new_names.items():
            if new_name in taken:
                fail(f"{name} in {path.name} clashes with another file's, as would {new_name}")
            taken.add(new_name)
        text = renamed(text, new_names)
        yield section(path, text + "".join(f"#undef {name}\n" for name in sorted(macros_in(text))))


def made_static(header):
    """What the runtime's files share among themselves need not be seen by the game's linker."""
    return PROTOTYPE.sub(r"static \g<0>", header)


def amalgamation(runtime):
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    headers = "".join(section(path, made_static(text)) for path, text in runtime.headers.items())
    return "".join(
        [
            PREFACE.format(licence="\n".join(f" * {line}".rstrip() for line in licence)),
            section(Path("exact.h"), runtime.exact),
            '\n#include "mien.h"\n',
            FOR_CPP,
            FOR_UNUSED,
            headers,
            *separated_units(runtime),
        ]
    )


def make_word(path):
    return re.sub(r"([ #])", r"\\\1", path.as_posix()).replace("$", "$$")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the two files")
    parser.add_argument("--runtime", type=Path, default=ROOT / "runtime")
    parser.add_argument("--depfile", type=Path, help="also write a dependency file")
    arguments = parser.parse_args()

    runtime = Runtime(arguments.runtime.resolve())
    source = amalgamation(runtime)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / "mien.c").write_bytes(source.encode())
    (arguments.folder / "mien.h").write_bytes(runtime.public.read_bytes())
    if arguments.depfile:
        inputs = " ".join(make_word(path) for path in sorted(runtime.files_read))
        target = make_word(arguments.folder / "mien.c")
        arguments.depfile.write_text(f"{target}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
