"""The raw layer of the JavaScript wrapper: the constants and structs of mien.h, and their types.

Functions need no declaration, since the wrapper calls the module's exports by their C names.
"""

from header import Constant, Enum, Header, Struct, Variable, camel, pascal, type_name, wrap

# The module has no vector loops, and a JavaScript number cannot reach the last time.
LEFT_OUT = ("mien_simd", "MAX_TIME")
INTERNAL_ENUMS = ("mien_gives_flags",)
# A game receives these structs as they are.
PUBLIC_STRUCTS = (
    "mien_info",
    "mien_decision",
    "mien_reason",
    "mien_belief",
    "mien_notice",
    "mien_activity",
    "mien_part",
    "mien_highlight",
    "mien_difference",
)

# Each C type's name in memory.js, and in TypeScript.
SCALARS = {
    "float": ("f32", "number"),
    "uint16_t": ("u16", "number"),
    "uint32_t": ("u32", "number"),
    "uint64_t": ("u64", "bigint"),
    "mien_entity": ("u32", "Entity"),
    "mien_id": ("id", "Id"),
    "mien_key": ("id", "Key"),
    "mien_time": ("time", "Time"),
}
FLOAT_ARRAYS = {2: "direction", 3: "point"}


def types_of(field: Variable, header: Header) -> tuple[str, str]:
    if field.pointers:
        return ("text", "string") if field.type == "char" else ("pointer", "number")
    if field.length:
        return FLOAT_ARRAYS[field.length], "number[]"
    if field.name.startswith("is_"):
        return "flag", "boolean"
    if field.type in header.enums:
        return SCALARS[header.enums[field.type].base][0], type_name(field.type)
    return SCALARS[field.type]


def comment(doc: str, indent: str = "") -> list[str]:
    return wrap(f"{doc} */", f"{indent}/** ", f"{indent} * ") if doc else []


def enum_values(name: str, enum: Enum) -> list[str]:
    members = [f"  {pascal(member.name)}: {member.value}," for member in enum.members]
    return ["", f"export const {type_name(name)} = enumeration({{", *members, "});"]


def enum_type(name: str, enum: Enum) -> list[str]:
    lines = ["", *comment(enum.doc), f"export enum {type_name(name)} {{"]
    for member in enum.members:
        lines += [*comment(member.doc, "  "), f"  {pascal(member.name)} = {member.value},"]
    return [*lines, "}"]


def struct_layout(name: str, struct: Struct, header: Header) -> list[str]:
    fields = [f"  {camel(each.name)}: type.{types_of(each, header)[0]}," for each in struct.fields]
    return ["", f"export const {camel(name.removeprefix('mien_'))} = struct({{", *fields, "});"]


def struct_type(name: str, struct: Struct, header: Header) -> list[str]:
    lines = ["", *comment(struct.doc), f"export interface {type_name(name)} {{"]
    for field in struct.fields:
        if field.name not in ("size", "reserved"):
            lines += comment(field.doc, "  ")
            lines.append(f"  {camel(field.name)}: {types_of(field, header)[1]};")
    return [*lines, "}"]


def constant_files(macros: list[Constant], enums: dict[str, Enum]) -> dict[str, list[str]]:
    values = ["import { enumeration } from './memory.js';", ""]
    types = []
    for macro in macros:
        values.append(f"export const {macro.name} = {macro.value};")
        types += [*comment(macro.doc), f"export const {macro.name}: number;"]
    for name, enum in enums.items():
        values += enum_values(name, enum)
        types += enum_type(name, enum)
    return {"constants.js": values, "constants.d.ts": types}


def struct_files(header: Header, enums: dict[str, Enum]) -> dict[str, list[str]]:
    layouts = [
        "import * as type from './memory.js';",
        "import { enumeration, struct } from './memory.js';",
    ]
    for name in INTERNAL_ENUMS:
        layouts += enum_values(name, header.enums[name])
    for name, struct in header.structs.items():
        layouts += struct_layout(name, struct, header)
    types = [
        "import type {",
        *wrap(", ".join(sorted(map(type_name, enums))), "  ", "  "),
        "} from './constants.js';",
        "import type { Entity, Id, Key, Time } from './mien.js';",
    ]
    for name in PUBLIC_STRUCTS:
        types += struct_type(name, header.structs[name], header)
    return {"layouts.js": layouts, "structs.d.ts": types}


def files(header: Header) -> dict[str, list[str]]:
    macros = [macro for macro in header.macros if macro.name not in LEFT_OUT]
    hidden = LEFT_OUT + INTERNAL_ENUMS
    enums = {name: enum for name, enum in header.enums.items() if name not in hidden}
    return constant_files(macros, enums) | struct_files(header, enums)
