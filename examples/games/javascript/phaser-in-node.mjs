// As much of a browser as Phaser needs to start under Node.js. Import this before the game's code.
// Nothing is drawn, and every image is empty, so give bodies their sizes in code.
import { createRequire } from "node:module";
import { JSDOM } from "jsdom";

const { window } = new JSDOM("", { pretendToBeVisual: true });
window.focus = () => {};

// Phaser draws a few pixels as it starts, to see what the browser can do.
window.HTMLCanvasElement.prototype.getContext = () => ({
  fillRect() {},
  drawImage() {},
  putImageData() {},
  getImageData: () => ({ data: [0, 0, 0, 0] }),
});

// It also waits for its built-in images.
Object.defineProperty(window.HTMLImageElement.prototype, "src", {
  set() {
    setImmediate(() => this.onload?.());
  },
});

const GLOBALS = "document navigator screen Element HTMLCanvasElement HTMLVideoElement Image";
for (const name of GLOBALS.split(" ")) globalThis[name] ??= window[name];
globalThis.window = window;
globalThis.Phaser = createRequire(import.meta.url)("phaser");

// A game whose clock is stopped: only `game.headlessStep` moves it on.
export async function startHeadless(config) {
  const game = await new Promise((postBoot) => {
    const quiet = { type: Phaser.HEADLESS, banner: false, audio: { noAudio: true } };
    new Phaser.Game({ ...config, ...quiet, callbacks: { postBoot } });
  });
  game.loop.stop();
  return game;
}
