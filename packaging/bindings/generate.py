#!/usr/bin/env python3
"""Writes the raw layers of the C# and JavaScript wrappers from mien.h."""

import argparse
import sys
from pathlib import Path

sys.dont_write_bytecode = True
import csharp
import javascript
from header import HeaderError, read_header

RUNTIME = Path(__file__).resolve().parents[2] / "runtime"
BANNER = "// Generated from mien.h by `./dev generate`: edit the header, not this."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write csharp/ and js/")
    parser.add_argument("--header", type=Path, default=RUNTIME / "include" / "mien.h")
    arguments = parser.parse_args()
    try:
        header = read_header(arguments.header.read_text(encoding="utf-8"))
    except HeaderError as error:
        sys.exit(f"{arguments.header}: {error}")
    for language, files in (("csharp", csharp.files(header)), ("js", javascript.files(header))):
        (arguments.folder / language).mkdir(parents=True, exist_ok=True)
        for name, lines in files.items():
            text = "".join(f"{line}\n" for line in [BANNER, *lines])
            (arguments.folder / language / name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
