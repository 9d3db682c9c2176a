"""Finds and changes the names that C text declares at file scope.

It reads only as much C as the runtime uses, and expands no macro. A name that it misses stays as
it is, so the worst outcome is a redefinition error from the C compiler.
"""

import re
from collections import namedtuple

Token = namedtuple("Token", "text start")

TOKEN = re.compile(
    r"""
      (?P<comment> /\*.*?\*/ | //[^\n]* )
    | (?P<directive> ^[ \t]*\#[ \t]*(?:include|error|pragma)[^\n]* )
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | \.?\d[\w.]* | \w+ | -> | \S
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\n|[^\n])*", re.MULTILINE)
MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
TAG_WORDS = {"struct", "union", "enum"}
OPENERS = {"(", "[", "{"}
CLOSERS = {")", "]", "}"}


def tokens_of(text):
    matches = TOKEN.finditer(text)
    return [Token(match[0], match.start()) for match in matches if not match.lastgroup]


def macros_in(text):
    return set(MACRO.findall(text))


def in_context(text):
    """Yields each token outside directives, the two words before it, the next word, and the
    brackets that are open. A brace is given as "struct", "union" or "enum" if it opens one."""
    tokens = tokens_of(DIRECTIVE.sub(lambda match: " " * len(match[0]), text))
    words = ["", ""] + [token.text for token in tokens] + [""]
    brackets = []
    for at, token in enumerate(tokens):
        before = words[at : at + 2]
        if token.text in CLOSERS:
            brackets.pop()
        yield token, before, words[at + 3], tuple(brackets)
        if token.text in OPENERS:
            tags = TAG_WORDS.intersection(before) if token.text == "{" else None
            brackets.append(tags.pop() if tags else token.text)


def is_pointer_declarator(before, after):
    """As in `void (*name)(int)`."""
    return before == ["(", "*"] and after == ")"


def is_declared(before, after, brackets):
    if brackets == ("enum",):
        return before[1] in ("{", ",")
    if brackets == ("(",):
        return is_pointer_declarator(before, after)
    if brackets:
        return False
    if before[1] in TAG_WORDS:
        return after == "{"
    starts_statement = before[1] in ("", ";", ")")
    return after in ("(", "[", "=", ";", ",") and not starts_statement and before[1] != "="


def names_in(text):
    """Functions, variables, types, tags and enumerators."""
    keywords = TAG_WORDS | {"void", "char", "int", "float", "double", "sizeof", "__attribute__"}
    return {
        token.text
        for token, before, after, brackets in in_context(text)
        if token.text.isidentifier()
        and token.text not in keywords
        and is_declared(before, after, brackets)
    }


def member_places(text):
    """Where members are declared or named in `offsetof`. They have their own space of names."""
    places = set()
    in_offsetof = False
    for token, before, after, brackets in in_context(text):
        in_offsetof = token.text == "offsetof" or (in_offsetof and token.text != ")")
        if brackets[-1:] in (("struct",), ("union",)):
            is_member = after in (";", ",", "[")
        elif brackets[-2:] in (("struct", "("), ("union", "(")):
            is_member = is_pointer_declarator(before, after)
        else:
            is_member = in_offsetof and before[1] == ","
        if is_member:
            places.add(token.start)
    return places


def renamed(text, new_names):
    members = member_places(text)
    pieces = []
    copied = 0
    previous = ""
    for token in tokens_of(text):
        if token.text in new_names and previous not in (".", "->") and token.start not in members:
            pieces += [text[copied : token.start], new_names[token.text]]
            copied = token.start + len(token.text)
        previous = token.text
    return "".join(pieces) + text[copied:]
