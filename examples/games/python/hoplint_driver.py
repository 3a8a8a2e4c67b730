"""Lets hoplint play a Python game. Copy this file, and call `serve` in place of the main loop.

`load` and `step` return a sighting: `{"x": 2.5, "y": 9, "status": "alive"}`. x and y are the middle
of the player's feet, in tiles. The status is "alive", "dead" or "goal". An optional "tag" is text
that tells apart states in one place, such as the keys held.
"""

import json
import sys
import traceback
from typing import Any, Callable, Optional

Message = dict[str, Any]


def serve(
    load: Callable[[str, int, Optional[str]], Message],
    step: Callable[[str], Message],
    save: Optional[Callable[[], Any]] = None,
    restore: Optional[Callable[[Any], None]] = None,
    buttons: str = "LRJ",
) -> None:
    """Answers hoplint until standard input ends.

    load(path, number, name) starts a level afresh.
    step(held) plays one tick with these buttons held, such as "RJ".
    save() returns a copy of all that `step` can change.
    restore(saved) goes back to such a copy, and leaves it as it is, for it is used again.
    """
    slots: dict[int, tuple[Any, Message]] = {}
    sighting: Message = {}

    def obey(request: Message) -> Optional[Message]:
        nonlocal sighting

        if request["do"] == "load":
            slots.clear()
            sighting = load(request["path"], request["number"], request.get("name"))
            return {**sighting, "version": 1, "buttons": buttons, "saves": bool(save and restore)}

        if request["do"] == "play":
            ticks = 0
            while ticks < request["ticks"] and sighting["status"] == "alive":
                sighting = step(request["buttons"])
                ticks += 1
            return {**sighting, "ticks": ticks}

        if request["do"] == "save" and save:
            slots[request["slot"]] = (save(), dict(sighting))
        elif request["do"] == "restore" and restore:
            saved, sighting = slots[request["slot"]]
            restore(saved)
        else:
            raise ValueError(f"this driver cannot {request['do']}")
        return None

    # Bytes, because requests are UTF-8 whatever the locale is.
    for line in sys.stdin.buffer:
        try:
            answer = obey(json.loads(line))
            if answer is None:
                continue
            text = json.dumps(answer, allow_nan=False)
        except Exception as error:
            traceback.print_exc()
            text = json.dumps({"error": f"{type(error).__name__}: {error}"})

        # The first line end closes any line that the game has left open.
        sys.stdout.write(f"\n@hoplint {text}\n")
        sys.stdout.flush()
