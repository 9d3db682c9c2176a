"""The raw layer of the C# wrapper: the enums, structs and imports of mien.h."""

from html import escape

from header import Constant, Enum, Function, Header, Struct, Variable
from header import camel, pascal, type_name, wrap

# A game uses these structs as they are. The others go inside Native, and the wrapper converts them.
PUBLIC_STRUCTS = ("mien_world_def", "mien_decision", "mien_belief", "mien_notice", "mien_activity")
INTERNAL_ENUMS = ("mien_gives_flags",)

# Counts are signed, as the lengths of arrays are.
SCALARS = {
    "float": "float",
    "uint16_t": "ushort",
    "uint32_t": "int",
    "uint64_t": "ulong",
    "mien_time": "long",
    "mien_key": "EntityKey",
    "mien_sight_test": "SightCallback",
    "mien_fact_source": "FactCallback",
    "mien_candidate_source": "CandidateCallback",
}
ENUM_BASES = {"int32_t": "", "uint16_t": " : ushort", "uint32_t": " : uint"}
FLOAT_ARRAYS = {2: "Facing", 3: "Point"}
HANDLES = ("mien_blob", "mien_world")
KEYWORDS = ("base", "event", "in", "object", "out", "params", "ref", "string")


def value_type(variable: Variable) -> str:
    if variable.type == "uint64_t" and variable.name.endswith(("size", "capacity")):
        return "long"
    return SCALARS.get(variable.type) or type_name(variable.type)


def field_type(field: Variable) -> str:
    if field.pointers:
        return "IntPtr"
    return FLOAT_ARRAYS[field.length] if field.length else value_type(field)


def is_array(parameter: Variable, function: Function) -> bool:
    """An array has a plural name, and its length is another parameter."""
    has_length = any(
        other.name in ("count", "capacity") and not other.pointers for other in function.parameters
    )
    return has_length and parameter.name.endswith("s") and not parameter.name.endswith("ss")


def parameter_type(parameter: Variable, function: Function, header: Header) -> str:
    if parameter.pointers != 1:
        return "out IntPtr" if parameter.pointers else value_type(parameter)
    if parameter.type in HANDLES:
        return "Block"
    if parameter.type == "void":
        return "IntPtr"
    if parameter.type == "char":
        return "byte[]" if parameter.is_const else "[Out] byte[]"
    pointee = value_type(parameter)
    if is_array(parameter, function):
        return f"{pointee}[]" if parameter.is_const else f"[Out] {pointee}[]"
    struct = header.structs.get(parameter.type)
    is_read = parameter.is_const or (struct and struct.is_sized)
    return f"ref {pointee}" if is_read else f"out {pointee}"


def summary(doc: str) -> list[str]:
    text = f"<summary>{escape(doc, quote=False)}</summary>"
    return wrap(text, "/// ", "/// ", 92) if doc else []


def block(heading: str, lines: list[str]) -> list[str]:
    return [heading, "{", *(f"    {line}".rstrip() for line in lines), "}"]


def paragraphs(parts: list[list[str]]) -> list[str]:
    return [line for part in parts for line in ["", *part]][1:]


def enum_lines(name: str, enum: Enum) -> list[str]:
    members = [
        line
        for member in enum.members
        for line in [*summary(member.doc), f"{pascal(member.name)} = {member.value},"]
    ]
    flags = ["[Flags]"] if name.endswith("_flags") else []
    access = "internal" if name in INTERNAL_ENUMS else "public"
    heading = f"{access} enum {type_name(name)}{ENUM_BASES[enum.base]}"
    return [*summary(enum.doc), *flags, *block(heading, members)]


def struct_lines(name: str, struct: Struct) -> list[str]:
    is_public = name in PUBLIC_STRUCTS
    fields = []
    for field in struct.fields:
        access = "internal" if field.name in ("size", "reserved") else "public"
        fields += summary(field.doc) if is_public else []
        fields.append(f"{access} {field_type(field)} {pascal(field.name)};")
    return [
        *(summary(struct.doc) if is_public else []),
        "[StructLayout(LayoutKind.Sequential)]",
        *block(f"public partial struct {type_name(name)}", fields),
    ]


def constant_line(constant: Constant) -> str:
    if isinstance(constant.value, float):
        return f"public const float {pascal(constant.name)} = {constant.value}f;"
    return f"public const long {pascal(constant.name)} = {constant.value};"


def import_lines(function: Function, header: Header) -> list[str]:
    # A parameter is held together by no-break spaces until the line has been wrapped.
    parameters = ", ".join(
        f"{parameter_type(each, function, header)} {'@' * (each.name in KEYWORDS)}"
        f"{camel(each.name)}".replace(" ", "\xa0")
        for each in function.parameters
    )
    result = function.result
    signature = f"public static extern {field_type(result)} {result.name}({parameters});"
    lines = [line.replace("\xa0", " ") for line in wrap(signature, "", "    ", 92)]
    return ["[DllImport(Dll, CallingConvention = Cdecl)]", *lines]


def source(usings: list[str], parts: list[list[str]]) -> list[str]:
    return [*(f"using {name};" for name in usings), "", *block("namespace Mien", paragraphs(parts))]


def native(parts: list[list[str]]) -> list[str]:
    return block("internal static partial class Native", paragraphs(parts))


def files(header: Header) -> dict[str, list[str]]:
    interop = ["System", "System.Runtime.InteropServices"]
    structs = {name: struct_lines(name, struct) for name, struct in header.structs.items()}
    public = [structs.pop(name) for name in PUBLIC_STRUCTS]
    constants = [constant_line(macro) for macro in header.macros]
    imports = [import_lines(function, header) for function in header.functions]
    return {
        "Enums.cs": source(["System"], [enum_lines(*item) for item in header.enums.items()]),
        "NativeStructs.cs": source(interop, [*public, native(list(structs.values()))]),
        "Native.cs": source(interop, [native([constants, *imports])]),
    }
