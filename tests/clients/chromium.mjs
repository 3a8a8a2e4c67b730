// Drives a headless Chromium through its DevTools protocol, over a pipe.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const FLAGS = [
  "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run",
  "--disable-background-networking", "--disable-component-update", "--disable-sync", "--hide-scrollbars",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []), // it refuses to start as root otherwise
];

// The keys that have no text, by their codes.
const KEY_CODES = { Tab: 9, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

// Gives `send`, which resolves to a command's result. Events go to `listen`.
function connect(browser, listen) {
  const waiting = new Map();
  let lastId = 0, unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", chunk => {
    const messages = (unread + chunk).split("\0");
    unread = messages.pop();
    for (const message of messages.map(text => JSON.parse(text))) {
      if (!message.id) listen(message);
      else if (message.error) waiting.get(message.id).reject(new Error(message.error.message));
      else waiting.get(message.id).resolve(message.result);
    }
  });

  return (method, params = {}, sessionId = undefined) => new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    browser.stdio[3].write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
  });
}

// `faults` gathers exceptions, what the browser logs, and every request beyond the page itself.
export async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "hoplint-chromium-"));
  const browser = spawn("chromium", [...FLAGS, `--user-data-dir=${profile}`], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });

  const faults = [];
  let loaded = () => {};
  const sendToBrowser = connect(browser, ({ method, params }) => {
    if (method === "Page.loadEventFired") loaded();
    if (method === "Runtime.exceptionThrown") faults.push(params.exceptionDetails.exception.description);
    if (method === "Log.entryAdded" && params.entry.level === "error") faults.push(params.entry.text);
    if (method === "Network.requestWillBeSent" && params.type !== "Document" && params.request.url !== "data:,") {
      faults.push(`it loads ${params.request.url}`);
    }
  });

  const { targetId } = await sendToBrowser("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await sendToBrowser("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => sendToBrowser(method, params, sessionId);
  for (const domain of ["Page", "Runtime", "Log", "Network"]) await send(`${domain}.enable`);

  const navigate = url => Promise.all([new Promise(resolve => (loaded = resolve)), send("Page.navigate", { url })]);
  const page = {
    faults,

    async evaluate(expression) {
      const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
      if (exceptionDetails) throw new Error(`${expression}: ${exceptionDetails.exception.description}`);
      return result.value;
    },

    painted: () => page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"),

    async open(file, { hash = "", width = 1280, height = 1000, scheme = "light" } = {}) {
      await navigate("about:blank");
      await send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
      await send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value: scheme }] });
      await navigate(pathToFileURL(file) + hash);
      await page.painted();
    },

    async press(...keys) {
      for (const key of keys) {
        const details = key in KEY_CODES ? { windowsVirtualKeyCode: KEY_CODES[key] } : { text: key === "Enter" ? "\r" : key };
        for (const type of ["keyDown", "keyUp"]) await send("Input.dispatchKeyEvent", { type, key, ...details });
      }
      await page.painted();
    },

    // In the middle of an element.
    async click(selector) {
      const point = await page.evaluate(`{
        const target = document.querySelector(${JSON.stringify(selector)});
        target.scrollIntoView({ block: "nearest" });
        const box = target.getBoundingClientRect();
        ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
      }`);
      for (const type of ["mousePressed", "mouseReleased"]) {
        await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
      }
      await page.painted();
    },

    async screenshot(file) {
      writeFileSync(file, (await send("Page.captureScreenshot")).data, "base64");
    },

    async close() {
      sendToBrowser("Browser.close");
      await once(browser, "exit");
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return page;
}
