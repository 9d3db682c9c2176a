"""Reads the declarations of mien.h, with their comments, as data.

It understands only the few forms that the header uses, and stops at any other. The tests check
what is generated from it against a C compiler.
"""

import os.path
import re
import textwrap
from dataclasses import dataclass, field

COMMENT = r"/\*(?:(?!\*/).)*\*/"
# A declaration, with the comment that stands directly above it.
DECLARATION = re.compile(
    rf"""(?:^(?P<doc>{COMMENT})\n)?^(?:
        \#define\ (?P<macro>MIEN_\w+)\ (?P<value>[^\n]+)
      | typedef\ (?P<base>\w+)\ (?P<enum>\w+);\nenum\ \{{(?P<members>[^}}]*)\}};
      | typedef\ struct\ (?P<struct>\w+)\ \{{(?P<fields>[^}}]*)\}}\ \w+;
      | MIEN_API\ (?P<function>[^;(]+)\((?P<parameters>[^;]*)\);
      | (?P<unknown>enum|struct|union|MIEN_API)\b
    )""",
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
# A member of an enum or a struct, with a comment above it or beside it.
MEMBER = re.compile(
    rf"\s*(?:(?P<above>{COMMENT})\s*)?(?P<code>\w[^,;/\n]*)[,;]?[ ]*(?P<beside>{COMMENT})?",
    re.DOTALL,
)
VARIABLE = re.compile(r"(const )?(\w+) (\**)(\w+)(?:\[(\d+)\])?")

# The wrappers' names for types, where they are not the C name in Pascal case.
TYPE_NAMES = {"mien_post_flags": "Post", "mien_gives_flags": "Gives", "mien_change_kind": "Change"}


class HeaderError(Exception):
    pass


@dataclass
class Variable:
    """A field, a parameter, or a function's name and result."""

    name: str
    type: str
    is_const: bool
    pointers: int
    length: int | None
    doc: str


@dataclass
class Constant:
    name: str
    value: int | float
    doc: str


@dataclass
class Enum:
    base: str
    members: list[Constant]
    doc: str


@dataclass
class Struct:
    fields: list[Variable]
    doc: str

    @property
    def is_sized(self) -> bool:
        return self.fields[0].name == "size"


@dataclass
class Function:
    result: Variable
    parameters: list[Variable]


@dataclass
class Header:
    macros: list[Constant] = field(default_factory=list)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0].lower() + pascal(name)[1:]


def type_name(c_name: str) -> str:
    return TYPE_NAMES.get(c_name, pascal(c_name.removeprefix("mien_")))


def plain_text(comment: str | None) -> str:
    return " ".join(re.sub(r"^/\*|\*/$|\n *\*(?!/)", " ", comment or "").split())


def wrap(text: str, first: str, rest: str, width: int = 100) -> list[str]:
    return textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def read_number(code: str) -> int | float:
    bare = re.sub(r"U?INT\d+_C|[()]", "", code)
    if "<<" in bare:
        left, right = bare.split("<<")
        return int(left, 0) << int(right, 0)
    return float(bare[:-1]) if "." in bare else int(bare, 0)


def read_variable(code: str, doc: str = "") -> Variable:
    match = VARIABLE.fullmatch(" ".join(code.split()))
    if not match:
        raise HeaderError(f"cannot read `{code.strip()}`")
    const, c_type, stars, name, length = match.groups()
    return Variable(name, c_type, bool(const), len(stars), int(length) if length else None, doc)


def read_members(body: str) -> list[tuple[str, str]]:
    """The code and the comment of each member."""
    return [
        (match["code"].strip(), plain_text(match["beside"] or match["above"]))
        for match in MEMBER.finditer(body)
    ]


def read_enum(base: str, body: str, doc: str) -> Enum:
    """Members lose the prefix that they share. An enum with no zero gets one, called NONE."""
    members = [(*code.split(" = "), comment) for code, comment in read_members(body)]
    shared = os.path.commonprefix([name for name, _, _ in members]).rfind("_") + 1
    constants = [Constant(name[shared:], int(value, 0), note) for name, value, note in members]
    if all(constant.value != 0 for constant in constants):
        constants.insert(0, Constant("NONE", 0, ""))
    return Enum(base, constants, doc)


def read_header(text: str) -> Header:
    header = Header()
    for match in DECLARATION.finditer(text):
        doc = plain_text(match["doc"])
        if match["unknown"]:
            line = text.count("\n", 0, match.start("unknown")) + 1
            raise HeaderError(f"cannot read line {line}; an enum must follow its type's typedef")
        if match["enum"]:
            header.enums[match["enum"]] = read_enum(match["base"], match["members"], doc)
        elif match["struct"]:
            fields = [read_variable(*member) for member in read_members(match["fields"])]
            header.structs[match["struct"]] = Struct(fields, doc)
        elif match["function"]:
            listed = [] if match["parameters"] == "void" else match["parameters"].split(",")
            parameters = [read_variable(code) for code in listed]
            header.functions.append(Function(read_variable(match["function"]), parameters))
        elif match["macro"] not in ("MIEN_API", "MIEN_VERSION"):
            name = match["macro"].removeprefix("MIEN_")
            header.macros.append(Constant(name, read_number(match["value"]), doc))
    return header
