// Reads what hoplint wrote into the page. output/sketch.c and output/recording.c give the forms.

const STEPS_IN_A_TILE = 64;
const FLAG = { dashing: 1, warped: 2 };
const TILE = { solid: 1, oneWay: 2, hazard: 4 };
const REACH = ["reached", "never", "unknown"];

function block(name, number) {
  return JSON.parse(document.getElementById(`${name}-${number}`).textContent);
}

const pack = block("pack", 0);
for (const level of pack.levels) {
  level.cells = Object.fromEntries(pack.headings.map((heading, i) => [heading, level.row[i]]));
}

// The inverse of recording_pack().
function unpack(text) {
  const numbers = [];
  let value = 0, weight = 1;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 63;
    value += (digit % 32) * weight;
    weight *= 32;
    if (digit >= 32) continue;

    numbers.push(value % 2 ? -(value + 1) / 2 : value / 2);
    value = 0;
    weight = 1;
  }
  return numbers;
}

function unpackGroups(text, size) {
  const numbers = unpack(text);
  return Array.from({ length: numbers.length / size }, (_, i) => numbers.slice(i * size, (i + 1) * size));
}

function unpackRuler(text) {
  let number = 0;
  return unpack(text).map(step => (number += step));
}

// Gives each row its runs of cells that hold anything.
function unpackGrid(grid) {
  const rows = Array.from({ length: grid.height }, () => []);
  let column = 0, row = 0, kinds = 0;
  for (const [length, tiles] of unpackGroups(grid.runs, 2)) {
    if (tiles) rows[row].push({ column, length, tiles });
    kinds |= tiles;
    column += length;
    if (column === grid.width) [column, row] = [0, row + 1];
  }
  return { ...grid, rows, kinds };
}

// The middle of the hitbox on each tick, in tiles, and what was held.
function unpackRecording(recording) {
  const steps = unpack(recording.frames);
  const count = steps.length / 2;
  const frames = { count, end: recording.end, x: new Float64Array(count), y: new Float64Array(count) };
  for (let tick = 0, x = 0, y = 0; tick < count; tick++) {
    frames.x[tick] = (x += steps[2 * tick]) / STEPS_IN_A_TILE;
    frames.y[tick] = (y += steps[2 * tick + 1]) / STEPS_IN_A_TILE;
  }

  for (const name of ["buttons", "sp", "flags"]) frames[name] = new Int32Array(count);
  let tick = 0;
  for (const [ticks, buttons, sp, flags] of unpackGroups(recording.states ?? "", 4)) {
    frames.buttons.fill(buttons, tick, tick + ticks);
    frames.sp.fill(sp, tick, tick + ticks);
    frames.flags.fill(flags, tick, tick + ticks);
    tick += ticks;
  }
  return frames;
}

function unpackReach(text, grid) {
  return unpackGroups(text, 5).map(([isMarker, reach, row, column, width]) => ({
    isMarker, reach: REACH[reach], x: column / grid.across, y: row / grid.down, width: width / grid.across,
  }));
}

// The recordings of findings stay packed until they are played.
function loadLevel(index) {
  const sketch = block("sketch", index);
  const tiles = unpackGrid(sketch.tiles);
  const cells = sketch.cells ? unpackGrid(sketch.cells) : tiles;

  // Only a winning route has its windows measured.
  for (const hop of sketch.hops) hop.band = pack.levels[index].measures ? bandOf(hop.window) : "walk";

  const findings = block("findings", index);
  let plays = 0;
  findings.forEach((finding, i) => {
    finding.number = i + 1;
    finding.cell ??= sketch.listed.find(each => each.line === finding.line && each.column === finding.column)?.cell;
    if (finding.hasPlay) finding.play = sketch.plays[plays++];
  });

  return {
    ...sketch, ...pack.levels[index], tiles, findings,
    played: cells,
    columns: unpackRuler(sketch.columns),
    rows: unpackRuler(sketch.rows),
    reach: unpackReach(sketch.reach, cells),
    path: sketch.route && unpackRecording(sketch.route),
    attempt: unpackRecording(sketch.attempt),
  };
}
