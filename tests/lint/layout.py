#!/usr/bin/env python3
"""Checks the direction of every #include, and the size of every folder. Usage: layout.py ROOT"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

# A file may include those of its own layer and of earlier ones. It belongs to the layer with the
# longest path that leads to it, so `compiler` holds only the files at the top of that folder.
LAYERS = [
    "runtime/include",
    *(f"runtime/src/{name}" for name in "format simd world traits social eval plan mind save".split()),
    "runtime/src",
    "runtime/src/tools",
    *(f"compiler/{name}" for name in "schema source model expr check translate lower lint emit".split()),
    "compiler",
    "compiler/edit",
    *(f"playtest/{name}" for name in "sim replay trace explain train".split()),
    *(f"analysis/{name}" for name in "correlate fit import export report profile diff tune".split()),
    "cli",
    *(f"editor/{name}" for name in "model widgets traits characters behaviour".split()),
    *(f"editor/{name}" for name in "scenarios playtest window".split()),
    "editor",
    "tests",
]
# These hold no code but at their top, so a new folder in one needs a layer of its own.
ONLY_AT_THE_TOP = ("runtime/src", "compiler", "editor")

# These are written as a game would be, against mien.h alone.
GAMES = ("runtime/examples", "runtime/bindings", "packaging/example", "godot")
# All that other code may include of the runtime.
RUNTIME_INTERFACE = ("runtime/include", "runtime/src/format", "runtime/src/tools.h")
# The runtime has no dependency, and these headers need none.
FREESTANDING = r"(float|limits|stddef|stdint|string|cpuid|intrin|\w+mmintrin)\.h"
# Its pragmas must come before any code.
EXACT = "runtime/src/exact.h"

# What some folders must not reach, even through other headers.
OUT_OF_REACH = [
    (("editor",), r"cli/", "the editor does not use the command"),
    (("editor/model",), r"gtk/|adwaita\.h", "the editor's model has no widgets"),
    (("compiler/emit", "playtest"), r"compiler/source/node\.h", "read the model, not XML nodes"),
]

MOST_SOURCES = 25
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(["<])([^">]+)', re.MULTILINE)


def is_under(path: str, folders: tuple[str, ...]) -> bool:
    return any(f"{path}/".startswith(f"{folder}/") for folder in folders)


def layer_of(path: str) -> str | None:
    layer = max((each for each in LAYERS if is_under(path, (each,))), key=len, default=None)
    is_misplaced = layer in ONLY_AT_THE_TOP and path.rpartition("/")[0] != layer
    return None if is_misplaced else layer


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root
        folders = [each for each in root.iterdir() if not each.name.startswith(("build", "."))]
        paths = [path for folder in folders for path in folder.rglob("*.[ch]")]
        self.files = {path.relative_to(root).as_posix() for path in paths}

    def resolve(self, name: str, includer: str) -> str:
        """The file's path, or its name as written if it is generated or a library's."""
        for folder in (Path(includer).parent, "", "runtime/src", "runtime/include"):
            path = (self.root / folder / name).resolve()
            if path.is_file() and path.is_relative_to(self.root):
                return path.relative_to(self.root).as_posix()
        return name

    @cache
    def includes(self, path: str) -> list[tuple[int, str]]:
        text = (self.root / path).read_text(encoding="utf-8")
        return [
            (text.count("\n", 0, match.start()) + 1, self.resolve(match[2], path))
            for match in INCLUDE.finditer(text)
        ]

    def reach(self, path: str) -> set[str]:
        """The file, and all that it includes at any remove."""
        found, waiting = {path}, [path]
        while waiting:
            if (includer := waiting.pop()) in self.files:
                waiting += {name for _, name in self.includes(includer)} - found
                found.update(waiting)
        return found


def include_fault(tree: Tree, path: str, included: str) -> str | None:
    in_runtime = is_under(path, ("runtime/src", "runtime/include"))
    for folders, pattern, reason in OUT_OF_REACH:
        if is_under(path, folders):
            for name in sorted(tree.reach(included)):
                if re.match(pattern, name):
                    return f"reaches {name}: {reason}"
    if included not in tree.files:
        is_library = in_runtime and not re.fullmatch(FREESTANDING, included)
        return "is a library, and the runtime uses none" if is_library else None
    if is_under(path, GAMES):
        is_public = is_under(included, ("runtime/include", *GAMES))
        return None if is_public else "is not public, and a game has only mien.h"
    if is_under(included, ("runtime",)) and not in_runtime:
        return None if is_under(included, RUNTIME_INTERFACE) else "is private: use tools.h"
    ours, theirs = layer_of(path), layer_of(included)
    if ours and theirs and included != EXACT and LAYERS.index(theirs) > LAYERS.index(ours):
        return f"is in {theirs}, which comes after {ours}"
    return None


def faults(tree: Tree) -> Iterator[str]:
    for path in sorted(tree.files):
        if not layer_of(path) and not is_under(path, GAMES):
            yield f"{path}: its folder is in none of the layers in tests/lint/layout.py"
        for line, included in tree.includes(path):
            if fault := include_fault(tree, path, included):
                yield f"{path}:{line}: {included} {fault}"
    sources = Counter(path.rpartition("/")[0] for path in tree.files if path.endswith(".c"))
    for folder, count in sorted(sources.items()):
        if count > MOST_SOURCES:
            yield f"{folder}: has {count} .c files, and may have {MOST_SOURCES}: divide it"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Tree(Path(sys.argv[1]).resolve()))) or None)
