// Fills in the parts about the whole pack, and chooses the level that is shown.

let chosen = -1;

function chooseLevel(index) {
  index = clamp(index, 0, pack.levels.length - 1);
  if (index === chosen) return;
  const rows = $("#levels tbody").rows;
  rows[chosen]?.removeAttribute("aria-current");
  rows[index].setAttribute("aria-current", "true");
  chosen = index;

  const level = loadLevel(index);
  moveCurveCursor(index);
  viewLevel(level);
  offerRuns(level);
  showHeading(level, index);
  showKey(level);
  showHops(level);
  showFindings(level);
}

// The address names the level, so that a link can point at it.
function goTo(index) {
  chooseLevel(index);
  location.replace(`#${chosen + 1}`);
}

// With none in the address, the first that calls for a look.
function chooseByAddress() {
  if (/^#\d+$/.test(location.hash)) return chooseLevel(location.hash.slice(1) - 1);
  const spike = pack.levels.findIndex(level => level.cells.curve === "spike");
  chooseLevel(spike >= 0 ? spike : pack.levels.findIndex(level => !level.measures || level.cells.curve));
}

function showBreaks() {
  replaceContent("#breaks", pack.levels.map(({ cells, why, measures }, i) => {
    if (why) return element("li", {}, tag(cells.curve), linkTo(i), `: ${why}`);
    return !measures && cells.verdict !== "open" && element("li", {}, tag(cells.verdict), linkTo(i), ": no winning run was found, so it is not on the curve");
  }));
}

function showChanges({ path, summary, changes }) {
  $("#changes").hidden = $("#curve-key").hidden = false;
  $("#changes h2").textContent = `Against ${path}: ${summary}`;
  replaceContent("#changes ul", changes.map(({ status, label, index, phrases }) =>
    element("li", {}, tag(status), index >= 0 ? linkTo(index) : label, phrases.length > 0 && `: ${phrases.join("; ").replaceAll(" -> ", " → ")}`)));
}

function showTable() {
  const rows = pack.levels.map(({ cells, measures }, i) => Object.values({
    ...cells,
    level: linkTo(i),
    verdict: element("span", { class: cells.verdict }, cells.verdict),
    window: measures ? element("b", { class: bandOf(measures.window) }, cells.window) : cells.window,
    curve: cells.curve && tag(cells.curve),
  }));
  replaceContent("#levels .scroll", table(pack.headings, ["seconds", "hops", "dashes", "window", "stretch", "encounters"], rows));
}

// What each key does, with this element in focus.
function actionsFor(target) {
  const actions = {
    n: () => goTo(chosen + 1),
    p: () => goTo(chosen - 1),
    ",": () => stepTo(Math.floor(replay.position) - 1),
    ".": () => stepTo(Math.floor(replay.position) + 1),
    "+": () => zoomBy(1.5),
    "=": () => zoomBy(1.5),
    "-": () => zoomBy(1 / 1.5),
    0: zoomToFit,
  };
  if (!target.matches("button, select")) actions[" "] = togglePlay;
  if (target.id === "curve") {
    Object.assign(actions, {
      arrowleft: actions.p, arrowright: actions.n, home: () => goTo(0), end: () => goTo(Infinity),
    });
  }
  if (target.id === "map") {
    Object.assign(actions, {
      arrowleft: () => panBy(-80, 0), arrowright: () => panBy(80, 0), arrowup: () => panBy(0, -80), arrowdown: () => panBy(0, 80),
    });
  }
  return actions;
}

function listenToPage() {
  document.addEventListener("keydown", event => {
    const action = actionsFor(event.target)[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("click", event => {
    const link = event.target.closest("a[data-level]");
    if (!link) return;
    chooseLevel(Number(link.dataset.level));
    $("#level").scrollIntoView({ block: "nearest" });
    $("#title").focus();
  });

  $("#previous").addEventListener("click", () => goTo(chosen - 1));
  $("#next").addEventListener("click", () => goTo(chosen + 1));
  $("#curve").addEventListener("click", event => goTo(curveIndexAt(event)));
  $("#curve").addEventListener("pointermove", event => {
    const { level, verdict, window } = pack.levels[curveIndexAt(event)].cells;
    $("#curve").parentNode.title = `${level}: ${window === "-" ? verdict : window}`;
  });
  $("#curve").addEventListener("pointerleave", () => $("#curve").parentNode.removeAttribute("title"));
  addEventListener("hashchange", chooseByAddress);

  // A scroll bar that comes or goes changes the width too.
  let width = $("header").clientWidth;
  new ResizeObserver(() => {
    if (width === $("header").clientWidth) return;
    width = $("header").clientWidth;
    drawCurve();
    moveCurveCursor(chosen);
    requestAnimationFrame(() => viewLevel(view.level));
  }).observe($("header"));

  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    colors.clear();
    showKey(view.level);
    repaint({ level: true });
  });
}

function start() {
  $("#summary").textContent = pack.summary;
  $("#gaps").hidden = pack.gaps.length === 0;
  replaceContent("#gaps ul", pack.gaps.map(gap => element("li", {}, gap)));
  if (pack.against) showChanges(pack.against);
  for (const id of ["#pack", "#levels", "#level nav"]) $(id).hidden = pack.levels.length < 2;
  for (const id of ["#level", "footer"]) $(id).hidden = pack.levels.length === 0;
  if (pack.levels.length === 0) return;

  showTable();
  showBreaks();
  drawCurve();
  chooseByAddress();
  listenToPage();
  listenToMap();
  listenToControls();
}

start();
