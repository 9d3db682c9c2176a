#!/usr/bin/env python3
"""Checks src/interface.h against what Godot says of itself, by having the C compiler compare them.

Usage: check_interface.py FOLDER

FOLDER holds the files that `godot --dump-gdextension-interface --dump-extension-api` writes.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

OURS = Path(__file__).resolve().parent.parent / "src" / "interface.h"
STRUCT = re.compile(r"/\* (GDExtension\w+) \*/\ntypedef struct (\w+) \{(.*?)\} \w+;", re.DOTALL)


def field_names(body: str) -> Iterator[str]:
    """An array stands for that many fields which the addon leaves zeroed, and each is given as ''."""
    for field in re.sub(r"/\*.*?\*/", "", body, flags=re.DOTALL).split(";")[:-1]:
        if unused := re.search(r"\[(\d+)\]", field):
            yield from [""] * int(unused[1])
        else:
            yield re.findall(r"\(\*(\w+)\)|(\w+)\s*$", field)[0][0] or field.split()[-1].lstrip("*")


def same_type(ours: str, theirs: str) -> str:
    return f"__builtin_types_compatible_p({ours}, {theirs})"


def struct_claims(ours: str, theirs: str) -> Iterator[str]:
    for real, name, body in STRUCT.findall(ours):
        real_body = theirs[: theirs.index(f"}} {real};")].rpartition("typedef struct {")[2]
        yield f"sizeof(Our{name}) == sizeof({real})"
        for field, real_field in zip(field_names(body), field_names(real_body), strict=True):
            if field:
                yield f"offsetof(Our{name}, {field}) == offsetof({real}, {real_field})"
                yield same_type(f"PLAIN(Our{name}, {field})", f"PLAIN({real}, {real_field})")


def function_claims(ours: str, theirs: str) -> Iterator[str]:
    typedefs = dict(re.findall(r"@name (\w+).*?\ntypedef [^(]*\(\*(\w+)\)", theirs, re.DOTALL))
    for name in re.findall(r"^    F\([^,]+, (\w+)", ours, re.MULTILINE):
        yield same_type(f"__typeof__(godot.{name})", typedefs[name])


def constant_claims(ours: str, folder: Path) -> Iterator[str]:
    api = json.loads((folder / "extension_api.json").read_text(encoding="utf-8"))
    known = {each["name"]: each["value"] for enum in api["global_enums"] for each in enum["values"]}
    for owner in (each for each in api["classes"] if each["name"] in ("Object", "Node")):
        known |= {each["name"]: each["value"] for each in owner["constants"]}
    sizes = next(s for s in api["builtin_class_sizes"] if s["build_configuration"] == "float_64")
    known |= {f"SIZE_{each['name'].upper()}": each["size"] for each in sizes["sizes"]}
    for name in re.findall(r"^    GODOT_(\w+) = ", ours, re.MULTILINE):
        yield f"(int)GODOT_{name} == (int){known.get(name, f'GDEXTENSION_{name}')}"


def main(folder: Path) -> int:
    ours = OURS.read_text(encoding="utf-8")
    theirs = (folder / "gdextension_interface.h").read_text(encoding="utf-8")
    claims = [*struct_claims(ours, theirs), *function_claims(ours, theirs)]
    claims += constant_claims(ours, folder)
    # Our structs are renamed, so that a pointer to one of them is a pointer to Godot's.
    renamed = STRUCT.sub(r"typedef \1 \2; typedef struct {\3} Our\2;", ours)
    program = [theirs.replace("()", "(void)"), renamed]
    program += ["#define PLAIN(Struct, field) __typeof__(((Struct *)0)->field)"]
    program += [f'_Static_assert({claim}, "{claim}");' for claim in claims]
    command = ["cc", "-w", "-fsyntax-only", "-x", "c", "-"]
    status = subprocess.run(command, input="\n".join(program), text=True, check=False).returncode
    if status == 0:
        print(f"interface: {len(claims)} declarations agree with Godot's")
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
