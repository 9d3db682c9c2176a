#!/usr/bin/env python3
"""Prints the tables of docs/studies/escape-room.md and docs/studies/play-styles.md.

Usage: tables.py MIEN [--episodes N] [--first-seed S] [TABLE...]

Training's seeds are all 2^63 or more, so it has seen none of those played here.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[2] / "models" / "examples" / "escape_room"
TRAINED = "escape_room.xml"
UNTRAINED = "untrained.xml"
VISITORS = {"alone": ["ann"], "team": ["ann", "bob"]}
TIME_LIMIT = 120
FACTORS = {
    "O": "ffm.openness",
    "C": "ffm.conscientiousness",
    "E": "ffm.extraversion",
    "A": "ffm.agreeableness",
    "N": "ffm.neuroticism",
}
POLES = [letter + sign for letter in FACTORS for sign in "+-"]

# Each is a sentence, a scenario, a measure, who should lead in it, which way, and over whom.
CLAIMS = [
    ("The open explore more", "alone", "corners", "O+", max, ["O-"]),
    ("The open leave later", "alone", "seconds", "O+", max, ["O-"]),
    ("The conscientious and agreeable push least", "alone", "pushes", "C+ A+", min,
     ["C+ A-", "C- A+", "C- A-"]),
    ("As a team they are quickest", "team", "seconds", "C+ A+", min, ["C+ A-", "C- A+", "C- A-"]),
    ("A team of their opposites is slowest", "team", "seconds", "C- A-", max,
     ["C+ A+", "C+ A-", "C- A+"]),
    ("Extraverts reach a goal sooner", "alone", "seconds to a goal", "E+", min, ["E-"]),
    ("Extraverts push more", "alone", "pushes", "E+", max, ["E-"]),
    ("The neurotic and careless panic most", "alone", "panics", "N+ C-", max,
     ["N+ C+", "N- C-", "N- C+"]),
]


def output_of(*command):
    """Standard error is shown only on failure, since each untrained play warns that it is one."""
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return result.stdout


def in_parallel(function, items):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))


def print_row(cells):
    sys.stdout.buffer.write(f"| {' | '.join(map(str, cells))} |\n".encode())


def print_heading(words, figures):
    print_row([*words, *figures])
    print_row(["---"] * len(words) + ["--:"] * len(figures))


def standard_error(figures):
    return statistics.stdev(figures) / len(figures) ** 0.5


def values_of(poles):
    return {FACTORS[pole[0]]: 1 if pole[1] == "+" else -1 for pole in poles.split()}


def run_command(mien, source, scenario, seed, values):
    sets = [f"--set={who}:{trait}={value}"
            for who in VISITORS[scenario] for trait, value in values.items()]
    return [mien, "run", EXAMPLE / source, "--scenario", scenario, "--seed", str(seed), *sets]


def measures_of(story, visitors):
    """Something that never happens is taken to happen at the time limit."""
    lines = [line for line in map(json.loads, story.splitlines()) if line.get("actor") in visitors]
    starts = [line["action"] for line in lines if line["kind"] == "start"]
    events = [line for line in lines if line["kind"] == "event"]
    exits = [line["t"] for line in events if line["event"] == "escape"]
    goals = [line["t"] for line in lines if line["kind"] == "done"
             and line["action"] != "indicate" and line["target"] in ("goal1", "goal2")]
    escaped = len(exits) == len(visitors)
    return {
        "escaped": escaped,
        "seconds": max(exits) if escaped else TIME_LIMIT,
        "seconds to a goal": min(goals, default=TIME_LIMIT),
        "corners": sum(line["event"] == "explore" for line in events),
        "pushes": starts.count("push"),
        "panics": sum(line["event"] == "panic" for line in events),
    }


@cache
def play(mien, seeds, source, scenario, poles=""):
    """Factors that `poles` leaves out are drawn by the seed, and so are alike in every group."""
    def one(seed):
        command = run_command(mien, source, scenario, seed, values_of(poles))
        return measures_of(output_of(*command, "--json"), VISITORS[scenario])

    return in_parallel(one, seeds)


def print_escapes(mien, seeds):
    print_heading(["Scenario", "Policy"], ["Escaped", "Seconds", "Seconds, if escaped"])
    for scenario in VISITORS:
        for policy, source in (("trained", TRAINED), ("untrained", UNTRAINED)):
            plays = play(mien, seeds, source, scenario)
            seconds = [one["seconds"] for one in plays]
            escapes = [one["seconds"] for one in plays if one["escaped"]]
            print_row([scenario, policy, f"{len(escapes)} of {len(seeds)}",
                       f"{statistics.mean(seconds):.1f} ± {standard_error(seconds):.1f}",
                       f"{statistics.mean(escapes):.1f}" if escapes else "none"])


def print_claims(mien, seeds, source=TRAINED):
    print_heading(["Claim", "Measure", "Its group", "The others"], ["Lead", "Holds"])
    for sentence, scenario, measure, leader, best, others in CLAIMS:
        figures = {poles: [one[measure] for one in play(mien, seeds, source, scenario, poles)]
                   for poles in [leader, *others]}
        means = {poles: statistics.mean(group) for poles, group in figures.items()}
        rival = best(others, key=means.get)
        sign = 1 if best is max else -1
        leads = [sign * (own - other) for own, other in zip(figures[leader], figures[rival])]
        lead, error = statistics.mean(leads), standard_error(leads)
        print_row([sentence, measure, f"{leader} {means[leader]:.2f}",
                   ", ".join(f"{poles} {means[poles]:.2f}" for poles in others),
                   f"{lead:.2f} ± {error:.2f}", "yes" if lead > 2 * error else "no"])


def profile_poles(mien, seeds, base):
    """Builds profiles on the first quarter of the seeds, and matches the second.

    Gives what `mien profile` says, and where each pole is among its profiles.
    """
    count = max(len(seeds) // 4, 1)
    with tempfile.TemporaryDirectory() as name:
        known, new = Path(name) / "known", Path(name) / "new"
        known.mkdir()
        new.mkdir()

        def trace(job):
            pole, seed = job
            command = run_command(mien, TRAINED, "alone", seed, base | values_of(pole))
            folder = known if seed in seeds[:count] else new
            output_of(*command, "--trace", folder / f"{pole}{seed}.db")

        in_parallel(trace, [(pole, seed) for pole in POLES for seed in seeds[:2 * count]])
        by = [f"--by={trait}" for trait in FACTORS.values()]
        result = json.loads(
            output_of(mien, "profile", known, "--character", "ann", *by, "--match", new, "--json"))
    names = [profile["personality"] for profile in result["profiles"]]
    sides = {"+": "high", "-": "low"}
    return result, [names.index(f"{FACTORS[pole[0]]} {sides[pole[1]]}") for pole in POLES]


def print_right(result):
    right = sum(row[index] for index, row in enumerate(result["confusion"]))
    sys.stdout.buffer.write(f"{right} of {len(result['matches'])} are right.\n".encode())


def print_poles(mien, seeds):
    result, places = profile_poles(mien, seeds, dict.fromkeys(FACTORS.values(), 0))
    print_heading(["Measure"], POLES)
    for index, measure in enumerate(result["measures"]):
        label = f"{measure['kind']} {measure['id']}".removeprefix("total ")
        print_row([label, *(f"{result['profiles'][at]['means'][index]:.1f}" for at in places)])
    sys.stdout.buffer.write(b"\n")
    print_heading(["Was"], POLES)
    for pole, row in zip(POLES, places):
        print_row([pole, *(result["confusion"][row][column] for column in places)])
    sys.stdout.buffer.write(b"\n")
    print_right(result)


def print_blends(mien, seeds):
    print_right(profile_poles(mien, seeds, {})[0])


TABLES = {
    "escapes": print_escapes,
    "claims": print_claims,
    "control": partial(print_claims, source=UNTRAINED),
    "poles": print_poles,
    "blends": print_blends,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mien")
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=1001)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; by default all")
    arguments = parser.parse_intermixed_args()
    if arguments.episodes < 2 or not set(arguments.tables) <= set(TABLES):
        parser.error(f"there must be 2 episodes or more, and the tables are {', '.join(TABLES)}")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.episodes)
    for index, name in enumerate(arguments.tables or TABLES):
        sys.stdout.buffer.write(b"\n" if index else b"")
        TABLES[name](arguments.mien, seeds)


if __name__ == "__main__":
    main()
