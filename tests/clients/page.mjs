// Uses the page of `hoplint report` as a designer would, and holds it to what hoplint says elsewhere.
// Usage: page.mjs FOLDER-FOR-SCREENSHOTS, in the folder that page.sh prepares.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./chromium.mjs";

const page = await launch();

const hoplint = (...words) => spawnSync("hoplint", words, { encoding: "utf8", maxBuffer: 1 << 28 }).stdout;
const checked = path => JSON.parse(hoplint("check", "--format", "json", path)).levels[0];
const text = selector => page.evaluate(`$(${JSON.stringify(selector)}).textContent`);
const texts = selector => page.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].map(each => each.textContent)`);
const tick = () => page.evaluate(`Number($("#scrub").value)`);
const pixels = canvas => page.evaluate(`$("${canvas}").toDataURL()`);
const screenshot = name => page.screenshot(join(process.argv[2], `${name}.png`));

async function open(paths, options) {
  execFileSync("hoplint", ["report", "--quiet", "--output", "report.html", ...paths], { stdio: "inherit" });
  await page.open("report.html", options);
}

async function focusByTab(selector) {
  for (let presses = 0; presses < 100; presses++) {
    if (await page.evaluate(`document.activeElement.matches(${JSON.stringify(selector)})`)) return;
    await page.press("Tab");
  }
  assert.fail(`Tab does not get to ${selector}`);
}

const untilPaused = () => page.evaluate(`new Promise(done => setInterval(() => $("#play").textContent === "Play" && done(), 20))`);

// Scrubs through the run that is chosen. On each tick, the buttons lit are those of the script.
async function assertReplays(inputs) {
  const SIGNS = { L: "←", R: "→", U: "↑", V: "↓", J: "jump", D: "dash" };
  const wanted = inputs.split(" ").flatMap(run =>
    Array(parseInt(run)).fill(Object.keys(SIGNS).filter(letter => run.includes(letter)).map(letter => SIGNS[letter]).join()));
  const shown = await page.evaluate(`Array.from({ length: $("#scrub").max }, (_, i) => {
    $("#scrub").value = i + 1;
    $("#scrub").dispatchEvent(new Event("input"));
    return [...document.querySelectorAll("#buttons .held")].map(key => key.textContent).join();
  })`);
  assert.deepEqual(shown, wanted);
}

const playerTile = () => page.evaluate(`["x", "y"].map(axis => Math.floor(view.player.frames[axis][view.player.tick]))`);

const trials = {
  async "the page alone shows where the curve breaks"() {
    await open(["pack"], { width: 1000, height: 738 });
    assert.deepEqual(await texts("#breaks .tag"), ["spike", "drop"]);
    assert.deepEqual(await texts("#breaks a"), ["pack/level5.txt (The Weir)", "pack/level9.txt (The Arcade)"]);
    assert.equal(await text("#title"), "pack/level5.txt (The Weir)");
    assert.deepEqual(await texts("#hops button.tight"), ["3"]);

    const heights = await page.evaluate(`[...document.querySelectorAll("#curve .dot")].map(dot => dot.cy.baseVal.value)`);
    assert.equal(heights.indexOf(Math.min(...heights)), 4);
    await page.click("#hops button.tight");
    await untilPaused();
    await page.press(...",".repeat(14));
    await page.evaluate("document.activeElement.blur(); scrollTo(0, 0)");
    await screenshot("report");

    await page.click("#breaks li:last-child a");
    assert.equal(await text("#title"), "pack/level9.txt (The Arcade)");
  },

  async "an older copy is a second curve"() {
    cpSync("pack", "older", { recursive: true });
    writeFileSync("older/level5.txt", readFileSync("pack/level5.txt", "utf8").replace(/^(.{30})(.)./gm, "$1$2$2"));
    await open(["pack", "--against", "older"]);
    assert.match(await text("#changes li"), /level5.*hop 3: \d+ ms → 50 ms/);
    const [older, newer] = await page.evaluate(`[...document.querySelectorAll("#curve .trend")].map(line => line.getAttribute("points").split(" "))`);
    assert.deepEqual(older.flatMap((point, i) => (point === newer[i] ? [] : i)), [4]);
    await screenshot("against");
  },

  async "every level is drawn, and replays its winning inputs"() {
    const paths = ["broken", "maps", "moves"];
    const { levels } = JSON.parse(hoplint("report", "--format", "json", ...paths));
    await open(paths, { hash: "#1" });
    assert.equal((await texts("#levels tbody tr")).length, levels.length);

    const maps = new Set();
    for (const level of levels) {
      assert.ok((await text("#title")).startsWith(level.path));
      assert.equal((await texts("#findings li")).length, level.findings.length);
      maps.add(await pixels("#still"));
      if (level.inputs) {
        assert.equal((await texts("#hops tbody tr")).length, level.measures.hops);
        await assertReplays(level.inputs);
        assert.match(await text("#clock"), /goal$/);
      } else {
        assert.doesNotMatch(await text("#hops"), /any timing/);
      }
      await page.press("n");
    }
    assert.equal(maps.size, levels.length);
  },

  async "the way into a trap ends in the trap"() {
    await open(["broken/pit.txt"]);
    const [trap] = checked("broken/pit.txt").findings;
    await page.click("#findings li > button:last-child");
    await untilPaused();
    assert.equal(await text("#run :checked"), "The way into !1, soft-lock");
    assert.equal((await playerTile())[1], trap.cell.row - 1);
    await screenshot("trap");
    await assertReplays(trap.inputs);
  },

  async "what is out of reach is told from what is not known"() {
    const level = `...###.....\n${"...........\n".repeat(12)}.P.C.....G.\n###########\n`;
    const reachOfLedge = () => page.evaluate("view.level.reach.filter(place => !place.isMarker).map(place => place.reach)");
    writeFileSync("ledge.txt", level);
    await open(["ledge.txt"]);
    assert.deepEqual(await reachOfLedge(), ["never", "reached"]);
    assert.match(await text("#map-key"), /proved out of reach/);

    writeFileSync("cave.txt", `###########\n${level}`);
    await open(["cave.txt"]);
    assert.deepEqual(await reachOfLedge(), ["reached"], "a roof is no platform");

    writeFileSync("unmodelled.yaml", "source: {unmodelled: true}\n");
    await open(["ledge.txt", "--config", "unmodelled.yaml"]);
    assert.deepEqual(await reachOfLedge(), ["unknown", "reached"]);
    assert.doesNotMatch(await text("#map-key"), /proved/);
  },

  async "the keyboard does it all"() {
    await open(["moves"], { width: 700, scheme: "dark" });
    await focusByTab("#curve");
    await page.press("End", "ArrowLeft", "Home", "ArrowRight");
    assert.match(await text("#title"), /free-dash/);
    assert.equal(await page.evaluate("location.hash"), "#2");

    await focusByTab("#map");
    const [map, player] = [await pixels("#still"), await pixels("#moving")];
    await page.press("+", "+");
    const near = await pixels("#still");
    await page.press("ArrowRight");
    assert.equal(new Set([map, near, await pixels("#still")]).size, 3);
    await page.press("0", ...".".repeat(21), ",");
    assert.equal(await pixels("#still"), map);
    assert.equal(await tick(), 20);
    assert.notEqual(await pixels("#moving"), player);

    await page.press(" ");
    await untilPaused();
    assert.match(await text("#clock"), /goal$/);
    await focusByTab("#scrub");
    await page.press("Home", "ArrowRight");
    assert.match(await text("#clock"), /tick 1$/);

    await focusByTab("#hops button");
    await page.press("Enter");
    await untilPaused();
    assert.equal(await tick(), await page.evaluate("view.level.hops[0].ticks[1]"));
    await screenshot("narrow-dark");

    await focusByTab("#levels a");
    await page.press("Enter");
    assert.match(await text("#title:focus"), /drop-through/);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  },

  async "names stay text"() {
    const name = "</script><img src=x onerror=alert(1)><!-- &amp; {{data}} `|";
    mkdirSync("odd");
    mkdirSync("<b>older");
    writeFileSync("odd/<i>.yaml", `name: ${JSON.stringify(name)}\ntiles: |\n  .P.C<b>G.\n  #########\n`);
    writeFileSync("<b>older/<u>.txt", ".P.C.G.\n#######\n");
    await open(["odd", "--against", "<b>older"]);
    assert.equal(await text("#title"), `odd/<i>.yaml (${name})`);
    assert.match(await text("#changes"), /removed<b>older\/<u>\.txt/);
    assert.equal(await page.evaluate(`document.querySelectorAll("img, u, #title *, #changes b").length`), 0);
  },

  async "a run that found nothing says why"() {
    hoplint("report", "--output", "report.html", "gone.txt");
    await page.open("report.html");
    assert.match(await text("#gaps:not([hidden])"), /gone\.txt: cannot read it/);
  },

  async "a large pack and a large map can be gone through"() {
    const withGap = gap => `.P.C....${".".repeat(gap)}..G.\n########${".".repeat(gap)}####\n`;
    writeFileSync("many.txt", Array.from({ length: 500 }, (_, i) => withGap(1 + (i % 4))).join("\n"));
    await open(["many.txt"]);
    assert.equal((await texts("#curve .dot")).length, 500);
    await page.click("#curve");
    assert.match(await text("#count"), /^2\d\d of 500$/);
    await screenshot("500-levels");

    const row = middle => `#${middle.padEnd(510, middle.at(-1))}#\n`;
    writeFileSync("large.txt", row("#").repeat(506) + row(".").repeat(4) + row(`.P.C${".".repeat(500)}G.`) + row("#"));
    await open(["large.txt"]);
    await assertReplays(checked("large.txt").inputs);
    assert.deepEqual(await playerTile(), [504, 510]);
  },
};

try {
  for (const [name, trial] of Object.entries(trials)) {
    console.log(name);
    await trial();
    assert.deepEqual(page.faults, []);
  }
  console.log("all well");
} finally {
  await page.close();
}
