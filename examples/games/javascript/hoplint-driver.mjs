// Lets hoplint play a JavaScript game under Node.js. Copy this file, and call `serve` with:
//
//   load(path, number, name)  starts a level afresh, and returns a sighting
//   step(held)                plays one tick with these buttons held, such as "RJ", and returns one
//   save()                    optional: returns a copy of all that `step` can change
//   restore(saved)            optional: goes back to such a copy, and leaves it as it is
//   buttons                   optional: those that the game has, if not "LRJ"
//
// A sighting is {x: 2.5, y: 9, status: "alive"}. x and y are the middle of the player's feet, in
// tiles. The status is "alive", "dead" or "goal". An optional `tag` is text that tells apart states
// in one place, such as the keys held. Any of the functions may be async.
import { createInterface } from "node:readline";

// Answers hoplint until standard input ends, and then ends the process.
export async function serve(game) {
  const saves = Boolean(game.save && game.restore);
  const slots = new Map();
  let sighting;

  async function obey(request) {
    if (request.do === "load") {
      slots.clear();
      sighting = await game.load(request.path, request.number, request.name);
      return { ...sighting, version: 1, buttons: game.buttons ?? "LRJ", saves };
    }

    if (request.do === "play") {
      let ticks = 0;
      for (; ticks < request.ticks && sighting.status === "alive"; ticks++) {
        sighting = await game.step(request.buttons);
      }
      return { ...sighting, ticks };
    }

    if (request.do === "save" && saves) {
      slots.set(request.slot, { saved: await game.save(), sighting: { ...sighting } });
    } else if (request.do === "restore" && saves) {
      const slot = slots.get(request.slot);
      await game.restore(slot.saved);
      sighting = slot.sighting;
    } else {
      throw new Error(`this driver cannot ${request.do}`);
    }
  }

  for await (const line of createInterface({ input: process.stdin })) {
    let answer;
    try {
      answer = await obey(JSON.parse(line));
    } catch (error) {
      console.error(error);
      answer = { error: String(error) };
    }

    // The first line end closes any line that the game has left open.
    if (answer) process.stdout.write(`\n@hoplint ${JSON.stringify(answer)}\n`);
  }

  // The game's timers would keep Node.js running.
  process.stdout.write("", () => process.exit(0));
}
