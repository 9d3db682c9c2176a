#!/usr/bin/env python3
"""Draws the manual's curves and its plot of drift, from values that the runtime gives.

Usage: curves.py MIEN [FOLDER]

MIEN is the command. The pictures go in FOLDER, which is by default the one that holds this script.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

# Each picture shows a few considerations. These are their attributes, and also their captions.
CURVES = {
    "linear": ["", 'from="0.2" to="0.6"', 'from="1" to="0"'],
    "power": ['curve="power"', 'curve="power" exponent="6"', 'curve="power" exponent="0.5"'],
    "step": ['curve="step"', 'curve="step" at="0.8" low="0.3"'],
    "logistic": [
        'curve="logistic"',
        'curve="logistic" middle="0.8" steepness="40"',
        'curve="logistic" steepness="-10"',
    ],
    "bell": ['curve="bell"', 'curve="bell" middle="0.2" width="0.05"'],
    "points": [
        'curve="points" points="0:0 0.5:1 1:0.2"',
        'curve="points" points="0.3:0.9 0.4:0.3 0.8:0.6"',
    ],
    "range": ['low="0.5"', 'high="0.4"', 'curve="bell" low="1" high="0"'],
}
CURVE_SAMPLES = 200

# The attributes of leaves that run from 0 to 1.
DRIFTS = [
    'start="1" half-life="10"',
    'start="1" half-life="10" rest="0.4"',
    'rate="1 / 40"',
]
DRIFT_SECONDS = 60

WIDTH, HEIGHT = 740, 200
LEFT, RIGHT, TOP, BOTTOM = 44, 284, 16, 160

# Lines differ in their dashes too, for readers who cannot tell the colours apart.
PENS = [("#3584e4", "none"), ("#e66100", "8 4"), ("#26a269", "2 4")]

STYLE = """<style>
text { font: 12px sans-serif; fill: #57606a }
.code { font: 13px monospace; fill: #1f2328 }
.paper { fill: #fff }
@media (prefers-color-scheme: dark) {
  text { fill: #9da7b3 }
  .code { fill: #e6edf3 }
  .paper { fill: #0d1117 }
}
</style>"""


def show(mien, body, *options):
    """Gives the characters that `mien show` prints for a source with this body."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "game.xml")
        source.write_text(f'<mien version="1">{body}</mien>', encoding="utf-8")
        output = subprocess.check_output([mien, "show", source, "--json", *options])
    return json.loads(output)["characters"]


def sample_curve(mien, attributes):
    """Each character has one value of the input, and its explanation gives the curve's output."""
    body = f"""<model id="m"><trait id="x"/></model>
        <choice id="c"><option id="o"><consider input="m.x" {attributes}/></option></choice>"""
    for i in range(CURVE_SAMPLES + 1):
        body += f'<character id="c{i}"><set trait="m.x" value="{i / CURVE_SAMPLES}"/></character>'
    reasons = [character["why"][-1] for character in show(mien, body, "--why", "c")]
    return sorted((reason["input"], reason["output"]) for reason in reasons)


def sample_drifts(mien):
    """Gives a line for each of DRIFTS, with time scaled to run from 0 to 1."""
    traits = "".join(f'<trait id="t{i}" min="0" {drift}/>' for i, drift in enumerate(DRIFTS))
    body = f'<model id="m">{traits}</model><character id="c"/>'
    lines = [[] for _ in DRIFTS]
    for second in range(DRIFT_SECONDS + 1):
        values = show(mien, body, "--after", str(second))[0]["traits"]
        for i, line in enumerate(lines):
            line.append((second / DRIFT_SECONDS, values[f"m.t{i}"]))
    return lines


def place(x, y):
    return round(LEFT + x * (RIGHT - LEFT), 1), round(BOTTOM - y * (BOTTOM - TOP), 1)


def draw_axes(label, end):
    for share in (0, 0.5, 1):
        x, y = place(share, share)
        grid = f"M{LEFT} {y}H{RIGHT}M{x} {TOP}V{BOTTOM}"
        yield f'<path d="{grid}" stroke="#7d8590" stroke-opacity="0.35"/>'
        yield f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{share:g}</text>'
        yield f'<text x="{x}" y="{BOTTOM + 16}" text-anchor="middle">{share * end:g}</text>'
    yield f'<text x="{(LEFT + RIGHT) / 2}" y="{BOTTOM + 32}" text-anchor="middle">{label}</text>'


def draw_lines(lines, captions):
    for i, (line, caption, (colour, dashes)) in enumerate(zip(lines, captions, PENS)):
        pen = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        points = " ".join("%g,%g" % place(x, y) for x, y in line)
        y = TOP + 40 + 30 * i
        yield f'<polyline {pen} points="{points}"/>'
        yield f'<path {pen} d="M{RIGHT + 20} {y}h28"/>'
        yield f'<text class="code" x="{RIGHT + 56}" y="{y + 4}">{caption or "(the defaults)"}</text>'


def write_picture(path, *groups):
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}">',
        "<!-- Written by curves.py. -->",
        STYLE,
        f'<rect class="paper" width="{WIDTH}" height="{HEIGHT}" rx="8"/>',
        *(part for group in groups for part in group),
        "</svg>\n",
    ]
    path.write_text("\n".join(parts), encoding="utf-8")


def main():
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    mien = sys.argv[1]
    folder = Path(sys.argv[2]) if len(sys.argv) == 3 else Path(__file__).parent
    for name, curves in CURVES.items():
        lines = [sample_curve(mien, attributes) for attributes in curves]
        write_picture(folder / f"curve-{name}.svg", draw_axes("input", 1), draw_lines(lines, curves))
    drifts = draw_lines(sample_drifts(mien), DRIFTS)
    write_picture(folder / "drift.svg", draw_axes("seconds", DRIFT_SECONDS), drifts)


if __name__ == "__main__":
    main()
