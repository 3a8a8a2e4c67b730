// Times pages of `hoplint report` in Chromium, as the median of several tries.
// Usage: node page_bench.mjs PAGE...
import { statSync } from "node:fs";
import { launch } from "./chromium.mjs";

const TRIES = 9;
const page = await launch();

async function median(measure) {
  const times = [];
  for (let i = 0; i < TRIES; i++) times.push(await measure());
  return `${times.sort((a, b) => a - b)[TRIES >> 1].toFixed(0)} ms`;
}

// Reading a pixel back makes the canvas do the work that it has put off.
const timed = code => median(() => page.evaluate(`{
  const start = performance.now();
  ${code};
  view.stale = true;
  paintView();
  $("#still").getContext("2d").getImageData(0, 0, 1, 1);
  performance.now() - start;
}`));

for (const file of process.argv.slice(2)) {
  console.log(file, {
    size: `${(statSync(file).size / 1e6).toFixed(2)} MB`,
    opening: await median(() => page.open(file).then(() => page.evaluate("performance.now()"))),
    "showing a level": await timed("const next = chosen + 1; chosen = -1; chooseLevel(next)"),
    "a frame that scrolls": await timed("lookAt(view.level.path.x[0], view.level.path.y[0], SCALE.close)"),
  });
}
await page.close();
