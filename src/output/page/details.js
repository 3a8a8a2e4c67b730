// The words around a level's map: its heading, its key, and the lists of hops and findings.

function showHeading(level, index) {
  const { cells, measures } = level;
  $("#title").textContent = cells.level;
  $("#count").textContent = `${index + 1} of ${pack.levels.length}`;
  replaceContent("#tags", tag(cells.verdict), cells.curve && tag(cells.curve));

  const measure = (name, value, kind = "") =>
    element("div", {}, element("dt", {}, name), element("dd", { class: kind }, value));
  replaceContent("#measures", measures && [
    measure("narrowest window", windowText(measures.window) + (measures.window ? `, hop ${measures.hop}` : ""), bandOf(measures.window)),
    measure("seconds", cells.seconds),
    measure("hops", cells.hops),
    level.player.dashes && measure("dashes", cells.dashes),
    measure("longest without a checkpoint", `${cells.stretch} tile${cells.stretch === "1" ? "" : "s"}`),
    measure("encounters", cells.encounters),
  ]);
}

function keyEntry(name, paint) {
  const canvas = element("canvas", {});
  paint(penFor(canvas, 18, 16));
  return element("span", {}, canvas, name);
}

function keyLine(name, ink, lineWidth, dashes = []) {
  return keyEntry(name, pen => {
    if (REACH.includes(ink)) useReachStyle(pen, ink, lineWidth);
    else Object.assign(pen, { strokeStyle: color(ink), lineWidth }).setLineDash(dashes);
    pen.stroke(new Path2D("M0 8h18"));
  });
}

function keyShape(name, fillStyle, path) {
  return keyEntry(name, pen => Object.assign(pen, { fillStyle }).fill(new Path2D(path)));
}

// It lists only what the map has.
function showKey(level) {
  const REACH_NAMES = { reached: "reached", never: "proved out of reach", unknown: "reach not known" };
  const isDrawn = marker => level.tiles.kinds & marker.bit || (marker.name === "encounter" && level.listed.length > 0);
  replaceContent("#map-key",
    level.measures && level.hops.length > 0 && ["window:", ...BANDS.map(band => keyLine(band.text, band.name, 2.5))],
    level.path?.flags.some(flags => flags & FLAG.dashing) && keyLine("dash", "walk", 6),
    level.attempt.count > 0 && keyLine("best attempt", "error", 2, [5, 4]),
    REACH.filter(reach => level.reach.some(place => place.reach === reach)).map(reach => keyLine(REACH_NAMES[reach], reach, 3)),
    (level.played.kinds & TILE.hazard) !== 0 && keyShape("hazard", color("hazard"), "M2 14l7-12l7 12z"),
    pack.areas.filter(area => level.played.kinds & area.bit).map(area => keyShape(area.name, area.color, "M3 2h12v12H3z")),
    pack.markers.filter(isDrawn).reverse().map(marker => keyEntry(marker.name, pen => paintMarker(pen, 9, 8, 7, marker))));
}

// A button whose effect is seen on the map.
function mapButton(text, kind, label, action) {
  const click = () => {
    $("#map").scrollIntoView({ block: "nearest" });
    action();
  };
  return element("button", { class: kind, title: label, "aria-label": label, click }, text);
}

function showHops(level) {
  const rows = level.hops.map((hop, i) => {
    const { band } = hop;
    const ticks = hop.window && ` ${hop.window.ticks}${hop.window.orMore ? "+" : ""} tick${hop.window.ticks === 1 ? "" : "s"}`;
    return [
      mapButton(String(i + 1), band, `Replay hop ${i + 1}`, () => playHop(hop)),
      hop.from, hop.gap, hop.rise > 0 ? `+${hop.rise}` : hop.rise, hop.dashes,
      level.measures
        ? element("span", {}, element("b", { class: band }, windowText(hop.window)), element("span", { class: "aside" }, ticks))
        : element("span", { class: "aside" }, "not measured"),
      hop.takes.filter(Boolean).join(", "),
    ];
  });
  replaceContent("#hops", rows.length > 0
    ? table(["hop", "from", "gap", "rise", "dashes", "window", "takes"], ["gap", "rise", "dashes"], rows)
    : element("p", { class: "aside" }, "None."));
}

function showFindings(level) {
  const items = level.findings.map(finding => {
    const { number, severity, cell } = finding;
    const find = () => cell && lookAt(cell[0] + 0.5, cell[1] + 0.5, Math.max(view.scale, SCALE.close));
    return element("li", {},
      fill(mapButton(`!${number}`, severity, `Show finding ${number} on the map`, find), cell ? {} : { disabled: "" }, []),
      element("div", {},
        element("b", { class: severity }, `${severity}[${finding.rule}]`),
        ` ${finding.line}:${finding.column} ${finding.message}`,
        finding.help && element("p", { class: "aside" }, finding.help)),
      finding.play && mapButton("Replay", "", `Replay the way into finding ${number}`, () => playFinding(finding)));
  });
  replaceContent("#findings", items.length > 0 ? element("ol", {}, items) : element("p", { class: "aside" }, "None."));
}
