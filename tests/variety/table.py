#!/usr/bin/env python3
"""Prints the table of docs/studies/variety.md: each example against its control.

Usage: table.py MIEN [EXAMPLE...]
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "models" / "examples"
SEEDS = range(1, 6)

# For each folder: the example's source, and the scenario that it shares with control.xml.
PAIRS = {
    "reactions": ("encounters.xml", "meetings"),
    "village": ("village.xml", "sixteen"),
    "island": ("island.xml", "week"),
}

HEADINGS = ["Example", "Played by", "Acts", "Kinds", "Range", "Surprise", "Distance", "By chance"]
MEASURES = ["entropy", "next_entropy", "distance", "chance_distance"]


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def report_on(mien, source, scenario, seed):
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder) / "trace.db"
        # The measures need only the acts, so traits are hardly sampled.
        output_of(mien, "run", source, "--scenario", scenario, "--seed", str(seed),
                  "--trace", trace, "--sample", "1d")
        return json.loads(output_of(mien, "report", trace, "--json"))


def doers(report):
    return [one for one in report["characters"] if one["acts"] > 0 and not one["controlled"]]


def acts_each(report):
    return statistics.mean(one["acts"] for one in doers(report))


def kinds_in_all(report):
    return sum(any(counts) for counts in zip(*(one["counts"] for one in doers(report))))


def cells_for(mien, source, scenario):
    reports = [report_on(mien, source, scenario, seed) for seed in SEEDS]
    cells = [
        f"{statistics.mean(acts_each(report) for report in reports):.0f}",
        f"{statistics.mean(kinds_in_all(report) for report in reports):.0f}",
    ]
    for measure in MEASURES:
        figures = [report["variety"][measure] for report in reports]
        cells.append(f"{statistics.mean(figures):.2f} ± {statistics.stdev(figures):.2f}")
    return cells


def print_row(cells):
    sys.stdout.buffer.write(f"| {' | '.join(cells)} |\n".encode())


def main():
    names = sys.argv[2:] or list(PAIRS)
    if len(sys.argv) < 2 or not set(names) <= set(PAIRS):
        sys.exit(f"{__doc__}The examples are {', '.join(PAIRS)}.")
    mien = sys.argv[1]
    print_row(HEADINGS)
    print_row(["---"] * 2 + ["--:"] * (len(HEADINGS) - 2))
    for name in names:
        source, scenario = PAIRS[name]
        for player, file in (("the example", source), ("its control", "control.xml")):
            print_row([name, player, *cells_for(mien, EXAMPLES / name / file, scenario)])


if __name__ == "__main__":
    main()
