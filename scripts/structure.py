#!/usr/bin/env python3
"""Check the layout of src against a build's objects: structure.py BUILD_FOLDER

A folder uses only those before it, no modules use each other in a circle, and a module's exported
names start with its own. A module is a .c file and its header.
"""
import graphlib
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

FOLDERS = "base engine terrain bound search analysis config level game calibration rules lint output author lsp cli".split()
# Entries of tables, which are named by their kind, and what the linker looks for.
OTHER_NAMES = re.compile(r"(RULE|COMMAND|READER)_\w+|main|arena_out_of_memory")

Uses = dict[str, set[str]]


def symbols(path: Path, flag: str) -> list[str]:
    listing = subprocess.run(["nm", "-gP", flag, path], capture_output=True, text=True, check=True)
    return [line.split()[0] for line in listing.stdout.splitlines()]


def objects_in(build: Path) -> dict[str, Path]:
    found = {str(path).rsplit("/src/", 1)[1][: -len(".c.o")]: path for path in build.glob("CMakeFiles/*/src/**/*.c.o")}
    return {module: path for module, path in found.items() if Path(f"src/{module}.c").exists()}


def calls(objects: dict[str, Path]) -> Uses:
    owners = {name: module for module, path in objects.items() for name in symbols(path, "--defined-only")}
    owners["arena_out_of_memory"] = "base/arena"  # a weak symbol, which the program overrides
    return {module: {owners[name] for name in symbols(path, "-u") if name in owners} for module, path in objects.items()}


def includes() -> Uses:
    uses: Uses = defaultdict(set)
    for path in Path("src").glob("**/*.[ch]"):
        uses[str(path.relative_to("src"))] |= set(re.findall(r'#include "(.*)"', path.read_text()))
    return uses


def faults_of_order(uses: Uses) -> list[str]:
    def rank(module: str) -> int:
        return FOLDERS.index(module.split("/")[0])

    faults = [f"{user} uses {used}" for user in uses for used in uses[user] if rank(used) > rank(user)]
    try:
        graphlib.TopologicalSorter({user: used - {user} for user, used in uses.items()}).prepare()
    except graphlib.CycleError as circle:
        faults.append("a circle: " + " <- ".join(circle.args[1]))
    return faults


def faults_of_naming(objects: dict[str, Path]) -> list[str]:
    return [
        f"{module} exports {name}"
        for module, path in objects.items()
        for name in symbols(path, "--defined-only")
        if not name.lower().startswith(Path(module).name) and not OTHER_NAMES.fullmatch(name)
    ]


def main() -> int:
    objects = objects_in(Path(sys.argv[1]))
    faults = faults_of_order(includes()) + faults_of_order(calls(objects)) + faults_of_naming(objects)
    print("\n".join(sorted(faults)) or f"{len(objects)} modules are in order")
    return 1 if faults or not objects else 0


if __name__ == "__main__":
    sys.exit(main())
