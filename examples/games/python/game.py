"""Ferry: a pygame platformer with a lift to wait for. Arrows run, and space jumps.

    python3 game.py levels/ferry.txt
    hoplint check --game 'python3 game.py --hoplint'
"""

import math
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Optional

import pygame
from pygame.rect import Rect

import hoplint_driver

# Pixels and ticks.
TICK_RATE = 60
TILE = 16
WIDTH, HEIGHT = 12, 14
RUN_SPEED = 2
JUMP_SPEED = 5.75
GRAVITY = 0.375
LIFT_WIDTH = 2 * TILE


@dataclass
class State:
    """All that changes in play. x and y are the player's top left corner."""

    x: int
    y: float
    fall_speed: float = 0
    grounded: bool = True
    jump_held: bool = False
    tick: int = 0


class Game:
    def load(self, path: str, number: int = 1, name: Optional[str] = None) -> dict[str, Any]:
        rows = Path(path).read_text(encoding="utf-8").splitlines()

        def tiles(kind: str) -> list[Rect]:
            return [
                Rect(column * TILE, row * TILE, TILE, TILE)
                for row, line in enumerate(rows)
                for column, tile in enumerate(line)
                if tile == kind
            ]

        spawns, track = tiles("P"), tiles("~")
        if not spawns:
            raise ValueError("the level has no P")

        self.area = Rect(0, 0, len(rows[0]) * TILE, len(rows) * TILE)
        self.walls, self.spikes, self.goals = tiles("#"), tiles("^"), tiles("G")
        self.track = track[0].unionall(track) if track else None
        self.state = State(x=spawns[0].centerx - WIDTH // 2, y=spawns[0].bottom - HEIGHT)
        return self.sighting()

    def step(self, held: str) -> dict[str, Any]:
        state = self.state
        self.move_across(RUN_SPEED * (("R" in held) - ("L" in held)))

        if "J" in held and not state.jump_held and state.grounded:
            state.fall_speed = -JUMP_SPEED
        state.jump_held = "J" in held
        state.fall_speed += GRAVITY

        feet_before, lift_before = self.player().bottom, self.lift()
        state.tick += 1
        self.move_down(state.fall_speed)
        self.ride_lift(feet_before, lift_before)
        return self.sighting()

    def save(self) -> State:
        return replace(self.state)

    def restore(self, saved: State) -> None:
        self.state = replace(saved)

    def sighting(self) -> dict[str, Any]:
        player = self.player()
        status = "alive"
        if player.collidelist(self.spikes) >= 0 or player.top > self.area.bottom:
            status = "dead"
        elif player.collidelist(self.goals) >= 0:
            status = "goal"

        # To stand at the edge as the lift comes is not the same as to stand there as it leaves.
        quarter = 4 * self.state.tick // self.round_trip() % 4
        feet = self.state.y + HEIGHT
        return {"x": player.centerx / TILE, "y": feet / TILE, "status": status, "tag": str(quarter)}

    def player(self) -> Rect:
        return Rect(self.state.x, math.ceil(self.state.y), WIDTH, HEIGHT)

    def round_trip(self) -> int:
        """The ticks that the lift takes there and back, at a pixel a tick."""
        if not self.track:
            return 2
        return 2 * max(self.track.width - LIFT_WIDTH, self.track.height - TILE, 1)

    def lift(self) -> Optional[Rect]:
        if not self.track:
            return None
        phase = self.state.tick % self.round_trip()
        travelled = min(phase, self.round_trip() - phase)

        car = Rect(self.track.left, self.track.top, LIFT_WIDTH, TILE)
        return car.move(travelled, travelled).clamp(self.track)

    def move_across(self, distance: int) -> None:
        self.state.x = max(0, min(self.state.x + distance, self.area.width - WIDTH))
        hit = self.player().collidelist(self.walls)
        if hit >= 0:
            wall = self.walls[hit]
            self.state.x = wall.left - WIDTH if distance > 0 else wall.right

    def move_down(self, distance: float) -> None:
        self.state.y += distance
        hit = self.player().collidelist(self.walls)
        self.state.grounded = hit >= 0 and distance > 0
        if hit >= 0:
            wall = self.walls[hit]
            self.state.y = wall.top - HEIGHT if distance > 0 else wall.bottom
            self.state.fall_speed = 0

    def ride_lift(self, feet_before: int, lift_before: Optional[Rect]) -> None:
        lift, player = self.lift(), self.player()
        if not lift or not lift_before or self.state.fall_speed < 0:
            return

        over = player.right > lift.left and player.left < lift.right
        if over and feet_before <= lift_before.top and player.bottom >= lift.top:
            self.state.y = lift.top - HEIGHT
            self.state.fall_speed = 0
            self.state.grounded = True
            self.move_across(lift.left - lift_before.left)


def draw(game: Game, screen: pygame.surface.Surface) -> None:
    screen.fill("gray10")
    for colour, tiles in ("gray50", game.walls), ("red3", game.spikes), ("green3", game.goals):
        for tile in tiles:
            screen.fill(colour, tile)

    if lift := game.lift():
        screen.fill("orange", (lift.left, lift.top, lift.width, 4))
    screen.fill("white", game.player())
    pygame.display.flip()


def play_in_window(game: Game, path: str) -> None:
    keys = {"L": pygame.K_LEFT, "R": pygame.K_RIGHT, "J": pygame.K_SPACE}
    game.load(path)
    pygame.display.init()
    pygame.display.set_caption("Ferry")
    screen = pygame.display.set_mode(game.area.size, pygame.SCALED)
    clock = pygame.time.Clock()

    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        pressed = pygame.key.get_pressed()
        status = game.step("".join(button for button in keys if pressed[keys[button]]))["status"]
        if status == "goal":
            print("You win!")
            return
        if status == "dead":
            game.load(path)

        draw(game, screen)
        clock.tick(TICK_RATE)


def main() -> None:
    game = Game()
    if len(sys.argv) != 2:
        sys.exit("Usage: game.py LEVEL, or game.py --hoplint")
    elif sys.argv[1] == "--hoplint":
        hoplint_driver.serve(game.load, game.step, game.save, game.restore)
    else:
        play_in_window(game, sys.argv[1])


if __name__ == "__main__":
    main()
