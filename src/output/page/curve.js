// The pack's curve: each level's narrowest window on a log scale, over a bar for its seconds.

const CURVE = { left: 62, right: 10, top: 24, bottom: 152, barsTop: 172, barsBottom: 208, names: 224 };

function curveStep() {
  return Math.max($("#curve").clientWidth - CURVE.left - CURVE.right, 1) / pack.levels.length;
}

function curveX(index, step) {
  return CURVE.left + (index + 0.5) * step;
}

// Gives the y of so many milliseconds. The narrowest window of either copy is near the top.
function curveScale() {
  let least = 40;
  for (const level of pack.levels) {
    for (const measures of [level.measures, level.earlier]) least = Math.min(least, measures?.window?.ms ?? least);
  }

  const top = Math.log(Math.max(least, 1) * 0.85), bottom = Math.log(pack.widestMs * 1.15);
  return ms => {
    const share = (Math.log(clamp(ms ?? pack.widestMs, 1, pack.widestMs)) - top) / (bottom - top);
    return CURVE.top + share * (CURVE.bottom - CURVE.top);
  };
}

function curveAxis(y, right) {
  const label = (at, text) => shape("text", { x: CURVE.left - 8, y: at + 4, "text-anchor": "end" }, text);
  const parts = [
    shape("rect", {
      class: "band tight", x: CURVE.left, y: CURVE.top, width: right - CURVE.left, height: y(BANDS[0].under) - CURVE.top,
    }),
    label(CURVE.barsBottom - 12, "seconds"),
  ];
  for (const ms of [20, 40, ...BANDS.slice(0, -1).map(band => band.under), pack.widestMs]) {
    if (y(ms) < CURVE.top) continue;
    parts.push(shape("path", { class: "grid", d: `M${CURVE.left} ${y(ms)}H${right}` }));
    parts.push(label(y(ms), windowText({ ms, orMore: ms === pack.widestMs })));
  }
  return parts;
}

// `key` is "measures" or "earlier".
function curveTrend(key, y, step) {
  const points = pack.levels.flatMap((level, i) => level[key] ? `${curveX(i, step)},${y(level[key].window?.ms)}` : []);
  return shape("polyline", { class: `trend ${key}`, points: points.join(" ") });
}

function curveBars(step) {
  const longest = pack.levels.reduce((most, level) => Math.max(most, level.measures?.seconds ?? 0), 0.1);
  const width = Math.min(step * 0.7, 44);
  const labels = [];
  const bars = pack.levels.map(({ measures, cells }, i) => {
    if (!measures) return "";
    const height = (measures.seconds / longest) * (CURVE.barsBottom - CURVE.barsTop);
    const x = curveX(i, step);
    if (step > 32) labels.push(shape("text", { x, y: CURVE.barsBottom - height - 3, "text-anchor": "middle" }, cells.seconds));
    return `M${x - width / 2} ${CURVE.barsBottom}v${-height}h${width}v${height}z`;
  });
  return [shape("path", { class: "bars", d: bars.join("") }), ...labels];
}

// A level with no winning run has no place on the curve, and gets a sign above it.
function curvePoint({ measures, cells }, x, y, step) {
  const mark = (kind, at, text) => shape("text", { class: `mark ${kind}`, x, y: at, "text-anchor": "middle" }, text);
  if (!measures) {
    const sign = { open: "○", undecided: "?" }[cells.verdict] ?? "×";
    return [mark(cells.verdict, 15, step > 130 ? `${sign} ${cells.verdict}` : sign)];
  }

  const cy = y(measures.window?.ms), r = clamp(step / 3, 1.5, 5);
  const dot = shape("circle", { class: `dot ${bandOf(measures.window)}`, cx: x, cy, r });
  if (!cells.curve) return [dot];

  const ring = shape("circle", { class: `ring ${cells.curve}`, cx: x, cy, r: r + 3.5 });
  if (step < 20) return [dot, ring];
  const words = step > 70 ? `${cells.curve}: ${windowText(measures.window)}` : cells.curve;
  return [dot, ring, mark(cells.curve, cy - r - 9, words)];
}

function curveNames(step) {
  const room = Math.floor(step / 6.5);
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find(count => count * step >= 34) ?? 5000;
  return pack.levels.flatMap((level, i) => {
    if ((i + 1) % every) return [];
    const name = [...(level.name ?? level.cells.level.replace(/^.*\//, "").replace(/\.\w+( \(\d+\))?$/, "$1"))];
    const short = name.length > room ? `${name.slice(0, room - 1).join("")}…` : name.join("");
    return shape("text", { x: curveX(i, step), y: CURVE.names, "text-anchor": "middle" }, room >= 8 ? short : String(i + 1));
  });
}

function drawCurve() {
  const step = curveStep(), y = curveScale();
  replaceContent("#curve",
    shape("rect", { class: "cursor", y: 0, height: 230, rx: 4 }),
    curveAxis(y, CURVE.left + step * pack.levels.length),
    curveBars(step),
    curveNames(step),
    pack.against && curveTrend("earlier", y, step),
    curveTrend("measures", y, step),
    pack.levels.flatMap((level, i) => curvePoint(level, curveX(i, step), y, step)));
}

function moveCurveCursor(index) {
  const step = curveStep(), width = clamp(step, 4, 140);
  const { level, window } = pack.levels[index].cells;
  fill($("#curve .cursor"), { x: curveX(index, step) - width / 2, width }, []);
  fill($("#curve"), {
    "aria-valuemax": pack.levels.length, "aria-valuenow": index + 1, "aria-valuetext": `${level}: ${window}`,
  }, []);
}

function curveIndexAt(event) {
  const x = event.clientX - $("#curve").getBoundingClientRect().left;
  return clamp(Math.floor((x - CURVE.left) / curveStep()), 0, pack.levels.length - 1);
}
