// Paints a level on a canvas. A `pen` is the canvas's context, and a `camera` maps tiles to its
// pixels; see view.js. Only what the camera sees is painted.

const colors = new Map();

function color(name) {
  if (!colors.has(name)) colors.set(name, getComputedStyle(document.body).getPropertyValue(`--${name}`));
  return colors.get(name);
}

// Calls `paint` with the pixel box of each run of cells of this kind that is in sight.
function eachRun(camera, grid, kind, paint) {
  if (!(grid.kinds & kind)) return;
  const first = Math.max(0, Math.floor(camera.top * grid.down));
  const end = Math.min(grid.height, camera.bottom * grid.down);
  for (let row = first; row < end; row++) {
    const top = Math.round(camera.y(row / grid.down)), bottom = Math.round(camera.y((row + 1) / grid.down));
    for (const run of grid.rows[row]) {
      const from = Math.max(run.column, Math.floor(camera.left * grid.across));
      const to = Math.min(run.column + run.length, Math.ceil(camera.right * grid.across));
      if (!(run.tiles & kind) || from >= to) continue;

      const left = Math.round(camera.x(from / grid.across)), right = Math.round(camera.x(to / grid.across));
      paint(left, top, Math.max(right - left, 1), Math.max(bottom - top, 1), { row, from, to });
    }
  }
}

function isSolid(grid, column, row) {
  return grid.rows[row]?.some(run => run.tiles & TILE.solid && column >= run.column && column < run.column + run.length);
}

// Spikes point down where they hang from a ceiling.
function paintSpikes(pen, camera, grid) {
  pen.beginPath();
  eachRun(camera, grid, TILE.hazard, (x, y, width, height, { row, from, to }) => {
    if (camera.scale < 5 || grid.across * grid.down > 1) return pen.rect(x, y, width, height);
    for (let column = from; column < to; column++) {
      const hangs = isSolid(grid, column, row - 1) && !isSolid(grid, column, row + 1);
      const [base, tip] = hangs ? [y, y + height] : [y + height, y];
      pen.moveTo(camera.x(column), base);
      pen.lineTo(camera.x(column + 0.5), tip);
      pen.lineTo(camera.x(column + 1), base);
    }
  });
  pen.fill();
}

function paintTiles(pen, camera, grid) {
  const block = (x, y, width, height) => pen.fillRect(x, y, width, height);
  for (const area of pack.areas) {
    pen.fillStyle = area.color;
    eachRun(camera, grid, area.bit, block);
  }

  pen.fillStyle = color("rock");
  eachRun(camera, grid, TILE.solid, block);
  pen.fillStyle = color("ledge");
  eachRun(camera, grid, TILE.oneWay, (x, y, width) => block(x, y, width, Math.max(camera.scale / 3, 1)));
  pen.fillStyle = color("hazard");
  paintSpikes(pen, camera, grid);
}

// Without a letter, it is a gem.
function paintMarker(pen, x, y, radius, marker) {
  pen.fillStyle = marker.color;
  pen.beginPath();
  if (marker.letter) pen.arc(x, y, radius, 0, 2 * Math.PI);
  else for (const [dx, dy] of [[0, -1], [0.8, 0], [0, 1], [-0.8, 0]]) pen.lineTo(x + dx * radius, y + dy * radius);
  pen.fill();
  if (!marker.letter || radius < 5) return;

  pen.fillStyle = "#fff";
  pen.font = `bold ${Math.round(radius * 1.3)}px system-ui, sans-serif`;
  pen.fillText(marker.letter, x, y + 0.5);
}

const markerRadius = camera => clamp(camera.scale * 0.45, clamp(camera.scale * 0.8, 1.2, 6.5), 10);

function paintMarkers(pen, camera, level) {
  for (const marker of pack.markers) {
    const isAnEnd = marker.name === "spawn" || marker.name === "goal";
    const radius = isAnEnd ? Math.max(markerRadius(camera), 6.5) : markerRadius(camera);
    const paint = (column, row) => paintMarker(pen, camera.x(column + 0.5), camera.y(row + 0.5), radius, marker);
    eachRun(camera, level.tiles, marker.bit, (x, y, width, height, { row, from, to }) => {
      for (let column = from; column < to; column++) paint(column, row);
    });
    if (marker.name === "encounter") for (const { cell } of level.listed) paint(...cell);
  }
}

// The three differ in pattern as well as in colour.
function useReachStyle(pen, reach, width) {
  pen.strokeStyle = color(reach);
  pen.lineWidth = width;
  pen.setLineDash({ reached: [], never: [2 * width, width], unknown: [width, width] }[reach]);
}

// A line along each floor, and a ring around each marker that no play has touched.
function paintReach(pen, camera, level) {
  const width = clamp(camera.scale / 5, 1, 4);
  for (const reach of REACH) {
    useReachStyle(pen, reach, camera.isFar && reach === "reached" ? width / 2 : width);
    for (const place of level.reach) {
      if (place.reach !== reach || !camera.sees(place.x, place.y, place.width + 1)) continue;

      pen.beginPath();
      if (!place.isMarker) {
        pen.moveTo(Math.max(camera.x(place.x), 0), camera.y(place.y) + width / 2);
        pen.lineTo(Math.min(camera.x(place.x + place.width), camera.width), camera.y(place.y) + width / 2);
      } else if (reach !== "reached") {
        const x = camera.x(Math.floor(place.x) + 0.5), y = camera.y(Math.ceil(place.y) - 0.5);
        pen.arc(x, y, markerRadius(camera) + width + 1, 0, 2 * Math.PI);
      }
      pen.stroke();
    }
  }
  pen.setLineDash([]);
}

// The frames from `first` to `last`, or only those in which the player dashes.
function paintPath(pen, camera, frames, { first = 0, last = frames.count - 1, ink, width, dotted, dashesOnly }) {
  pen.strokeStyle = color(ink);
  pen.lineWidth = width;
  pen.setLineDash(dotted ? [5, 4] : []);
  pen.beginPath();
  let joined = false;
  for (let tick = first + 1; tick <= last; tick++) {
    const flags = frames.flags[tick];
    const shown = camera.sees(frames.x[tick], frames.y[tick], 2) && !(flags & FLAG.warped) &&
      (!dashesOnly || flags & FLAG.dashing);
    if (shown && !joined) pen.moveTo(camera.x(frames.x[tick - 1]), camera.y(frames.y[tick - 1]));
    if (shown) pen.lineTo(camera.x(frames.x[tick]), camera.y(frames.y[tick]));
    joined = shown;
  }
  pen.stroke();
  pen.setLineDash([]);
}

function paintRoute(pen, camera, level) {
  const width = camera.isFar ? 3 : clamp(camera.scale / 7, 1.8, 2.5);
  paintPath(pen, camera, level.attempt, { ink: "error", width, dotted: true });
  if (!level.path) return;

  paintPath(pen, camera, level.path, { ink: camera.isFar ? "text" : "walk", width: width / 2 });
  paintPath(pen, camera, level.path, { ink: "walk", width: width * 2, dashesOnly: true });
  for (const { ticks: [first, last], band } of level.hops) {
    paintPath(pen, camera, level.path, { first, last, ink: band, width });
    paintPath(pen, camera, level.path, { first, last, ink: band, width: width * 2.4, dashesOnly: true });
  }
}

// Returns false, and paints nothing, if the label would cover one of the boxes in `taken`.
function paintLabel(pen, x, y, text, ink, taken, radius = 9) {
  pen.font = "bold 11px system-ui, sans-serif";
  const half = Math.max(text.length * 3.4 + 5, 9);
  if (taken.some(box => Math.abs(box.x - x) < box.half + half && Math.abs(box.y - y) < 18)) return false;
  taken.push({ x, y, half });

  pen.beginPath();
  pen.roundRect(x - half, y - 9, 2 * half, 18, radius);
  const [plate, letters] = ink === "wide" || ink === "walk" ? ["card", ink] : [ink, "card"];
  pen.fillStyle = color(plate);
  pen.strokeStyle = color(letters);
  pen.lineWidth = 2;
  pen.stroke();
  pen.fill();
  pen.fillStyle = color(letters);
  pen.fillText(text, x, y + 0.5);
  return true;
}

// A finding's number goes under its tile, or beside the others there.
function paintFindings(pen, camera, level, taken) {
  for (const { cell, number, severity } of level.findings) {
    if (!cell || !camera.sees(...cell, 1)) continue;
    const [column, row] = cell, bottom = camera.y(row + 1);
    pen.strokeStyle = color(severity);
    pen.lineWidth = 2;
    pen.strokeRect(camera.x(column) - 1, camera.y(row) - 1, camera.scale + 2, bottom - camera.y(row) + 2);
    [0, 26, -26].some(aside => paintLabel(pen, camera.x(column + 0.5) + aside, bottom + 12, `!${number}`, severity, taken, 3));
  }
}

// Where labels crowd, the narrowest windows keep theirs, and wide ones give only their number.
function paintHopLabels(pen, camera, level, taken) {
  const narrowness = ({ hop }) => hop.window?.ms ?? pack.widestMs + 1;
  const inSight = level.hops.map((hop, i) => ({ hop, number: i + 1 })).filter(({ hop }) => camera.sees(...hop.over, 1));
  for (const { hop, number } of inSight.sort((a, b) => narrowness(a) - narrowness(b))) {
    const { band } = hop;
    if (camera.isFar && inSight.length > 60 && band !== "tight") continue;

    const texts = band === "wide" || !hop.window ? [`${number}`] : [`${number} · ${windowText(hop.window)}`, `${number}`];
    const [x, y] = [camera.x(hop.over[0]), camera.y(hop.over[1])];
    texts.some(text => [-15, -34, 15].some(shift => paintLabel(pen, x, y + shift, text, band, taken)));
  }
}

// Along the top and the left: the columns and lines of the file, or a map's x and y.
function paintRulers(pen, camera, level) {
  pen.fillStyle = color("card");
  pen.fillRect(0, 0, camera.width, RULER.top);
  pen.fillRect(0, 0, RULER.left, camera.height);
  pen.fillStyle = color("aside");
  pen.font = "10px system-ui, sans-serif";

  const marks = (numbers, pixelOf, least, start, end, paint) => {
    const pitch = pixelOf(1) - pixelOf(0);
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find(count => count * pitch >= least) ?? 5000;
    numbers.forEach((number, i) => {
      const at = pixelOf(i + 0.5);
      if ((i + numbers[0]) % every === 0 && at > start && at < end) paint(number, at);
    });
  };
  marks(level.columns, camera.x, 40, RULER.left, camera.width, (number, x) => {
    pen.fillText(number, x, 8);
    pen.fillRect(Math.floor(x), RULER.top - 4, 1, 4);
  });
  marks(level.rows, camera.y, 16, RULER.top, camera.height, (number, y) => {
    pen.fillText(number, Math.max(camera.x(0), RULER.left) - RULER.left / 2, y);
  });
}

// `trail` is the recording of a finding that is being replayed, or null.
function paintLevel(pen, camera, level, trail) {
  pen.fillStyle = color("sky");
  pen.fillRect(camera.x(0), 0, level.tiles.width * camera.scale, camera.y(level.tiles.height));

  // From afar the rock would hide the route.
  pen.globalAlpha = camera.isFar ? 0.35 : 1;
  paintTiles(pen, camera, level.played);
  pen.globalAlpha = 1;
  paintReach(pen, camera, level);

  pen.globalAlpha = trail ? 0.25 : 1;
  paintRoute(pen, camera, level);
  pen.globalAlpha = 1;
  if (trail) paintPath(pen, camera, trail, { ink: "text", width: 2, dotted: true });
  paintMarkers(pen, camera, level);

  const taken = [];
  paintFindings(pen, camera, level, taken);
  if (!trail) paintHopLabels(pen, camera, level, taken);
  paintRulers(pen, camera, level);
}

function paintPlayer(pen, camera, level, frames, tick) {
  const width = Math.max(level.player.width * camera.scale, 6);
  const height = Math.max(level.player.height * camera.scale * level.aspect, 6);
  pen.beginPath();
  pen.roundRect(camera.x(frames.x[tick]) - width / 2, camera.y(frames.y[tick]) - height / 2, width, height, 2);
  pen.fillStyle = frames.flags[tick] & FLAG.dashing ? "#fff" : "#ffd43b";
  pen.strokeStyle = "#1a2233";
  pen.lineWidth = 1.5;
  pen.fill();
  pen.stroke();
}
