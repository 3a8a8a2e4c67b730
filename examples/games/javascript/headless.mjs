// Beetle without a browser, for hoplint.
//
//   npm ci
//   hoplint check --game 'node headless.mjs'
import { readFileSync } from "node:fs";
import { serve } from "./hoplint-driver.mjs";
import { startHeadless } from "./phaser-in-node.mjs";
import { PHYSICS, Play, TILE } from "./game.mjs";

const TICK_MS = 1000 / PHYSICS.arcade.fps;

const game = await startHeadless({ physics: PHYSICS });
const scene = game.scene.add("play", Play);
let buttons = "";
let ticks = 0;

function sighting() {
  const feet = scene.player.getBottomCenter();

  // Where the beetles are, to three tiles: a jump that misses one now may hit it later.
  const tag = scene.beetles.map((beetle) => Math.floor(beetle.x / (3 * TILE))).join();
  return { x: feet.x / TILE, y: feet.y / TILE, status: scene.status, tag };
}

function load(path) {
  ticks = 0;
  game.scene.start("play", { level: readFileSync(path, "utf8"), readButtons: () => buttons });
  return sighting();
}

function step(held) {
  buttons = held;
  ticks++;
  game.headlessStep(ticks * TICK_MS, TICK_MS);
  return sighting();
}

function save() {
  const actors = [scene.player, ...scene.beetles].map(({ x, y, body }) => ({
    x,
    y,
    velocity: body.velocity.clone(),
    blocked: { ...body.blocked },
  }));
  return { actors, ticks, status: scene.status, jumpHeld: scene.jumpHeld };
}

function restore(saved) {
  [scene.player, ...scene.beetles].forEach(({ body }, index) => {
    const { x, y, velocity, blocked } = saved.actors[index];
    body.reset(x, y);
    body.velocity.copy(velocity);
    Object.assign(body.blocked, blocked);
  });

  ticks = saved.ticks;
  scene.status = saved.status;
  scene.jumpHeld = saved.jumpHeld;
}

await serve({ load, step, save, restore });
