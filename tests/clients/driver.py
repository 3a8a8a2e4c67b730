"""Talks to an example game as hoplint may, and checks the answers of its driver.

Usage: driver.py COMMAND LEVEL saves|cannot-save
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from typing import Any

Message = dict[str, Any]

MARK = b"@hoplint "
UNKNOWN = {"later": {"do": "load", "ticks": [9, '}"\\']}, "ticks2": -1.5e3, "flag": True, "": None}

command, level, ability = sys.argv[1:]
is_godot = "godot" in command


def converse(*requests: Message, escaped: bool = False) -> list[Message]:
    """Writes every request ahead, among keys that no driver knows, and ends the input."""
    lines = [
        json.dumps({"first": "do", **request, **UNKNOWN}, ensure_ascii=escaped) + "\n"
        for request in requests
    ]
    game = subprocess.run(
        command, shell=True, input="".join(lines).encode(), capture_output=True, timeout=60
    )
    assert game.returncode == 0, game.stderr.decode()

    answers = [line for line in game.stdout.split(b"\n") if line.startswith(MARK)]
    return [json.loads(answer[len(MARK) :]) for answer in answers]


def load(path: str) -> Message:
    return {"do": "load", "path": os.path.abspath(path), "number": 1, "name": 'Крыши "1" \\'}


def play(buttons: str, ticks: int) -> Message:
    return {"do": "play", "buttons": buttons, "ticks": ticks}


def it_runs_jumps_and_says_what_it_can_do() -> None:
    start, ran, jumped = converse(load(level), play("R", 8), play("J", 5))
    assert start["version"] == 1 and start["buttons"].startswith("LRJ"), start
    assert start["saves"] == (ability == "saves"), start
    assert ran["ticks"] == 8 and abs(ran["x"] - start["x"] - 1) < 0.01, ran
    assert jumped["status"] == "alive" and jumped["y"] < ran["y"] - 1, jumped


def a_slot_can_be_restored_again_and_again() -> None:
    save, restore = {"do": "save", "slot": 700}, {"do": "restore", "slot": 700}
    onward = [restore, play("L", 3), play("", 40)]
    answers = converse(load(level), play("RJ", 6), save, *onward[1:], *onward * 400)
    assert answers[2:] == answers[2:4] * 401, answers[:8]


def any_path_survives() -> None:
    # Godot's own File takes a backslash for a slash, and its JSON has no surrogate pairs.
    with tempfile.TemporaryDirectory('é屋🌆 "a"\t' + ("" if is_godot else "\\n")) as folder:
        path = shutil.copy(level, folder)
        for escaped in [False] if is_godot else [False, True]:
            assert converse(load(path), escaped=escaped)[0].get("status") == "alive", escaped


def errors_are_answers() -> None:
    missing, unknown, start = converse(load('missing "é" \\'), {"do": "dance"}, load(level))
    assert missing["error"] and "cannot" in unknown["error"], (missing, unknown)
    assert start["status"] == "alive", start


it_runs_jumps_and_says_what_it_can_do()
if ability == "saves":
    a_slot_can_be_restored_again_and_again()
    any_path_survives()
    errors_are_answers()
print("all well")
