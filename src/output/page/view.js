// The map's camera and its two canvases: the level is painted again only when the camera moves, and
// the player on every frame.

const RULER = { left: 34, top: 18 };
const SCALE = { far: 4, close: 16, fitted: 34, most: 64 }; // pixels to a tile

// `x` and `y` are the tile in the middle. `bounds` are the tiles worth showing.
const view = { level: null, bounds: null, x: 0, y: 0, scale: 1, trail: null, player: null, stale: false, waiting: false };

function makeCamera() {
  const { clientWidth: width, clientHeight: height } = $("#map");
  const across = view.scale, down = view.scale * view.level.aspect;
  const left = view.x - (width + RULER.left) / 2 / across, top = view.y - (height + RULER.top) / 2 / down;
  const right = left + width / across, bottom = top + height / down;
  return {
    width, height, left, top, right, bottom, scale: across, isFar: across < SCALE.far,
    x: column => (column - left) * across,
    y: row => (row - top) * down,
    sees: (x, y, margin) => x > left - margin && x < right + margin && y > top - margin && y < bottom + margin,
  };
}

function penFor(canvas, width, height) {
  const [across, down] = [width, height].map(size => Math.round(size * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });

  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
}

function paintView() {
  const camera = makeCamera();
  if (view.stale) paintLevel(penFor($("#still"), camera.width, camera.height), camera, view.level, view.trail);
  const pen = penFor($("#moving"), camera.width, camera.height);
  if (view.player) paintPlayer(pen, camera, view.level, view.player.frames, view.player.tick);
  view.stale = view.waiting = false;
}

function repaint({ level }) {
  view.stale ||= level;
  if (!view.waiting) requestAnimationFrame(paintView);
  view.waiting = true;
}

// The rows that hold anything, and the sky that the player jumps through, with room for labels.
function boundsOf(level) {
  let top = Math.max(level.tiles.rows.findIndex(row => row.length > 0), 0) - 1;
  for (const frames of [level.path, level.attempt]) for (const y of frames?.y ?? []) top = Math.min(top, y - 0.5);
  for (const { cell } of level.findings) if (cell) top = Math.min(top, cell[1]);
  return { top, bottom: Math.max(level.tiles.height, top + 1), width: Math.max(level.tiles.width, 1) };
}

const MARGIN = { sides: 12, labels: 26 };

function fittingScale(height = $("#map").clientHeight) {
  const { top, bottom, width } = view.bounds;
  return Math.min(SCALE.fitted,
    ($("#map").clientWidth - RULER.left - 2 * MARGIN.sides) / width,
    (height - RULER.top - 2 * MARGIN.labels) / (bottom - top) / view.level.aspect);
}

// The camera stays over the level, and is centred along a side that fits.
function lookAt(x, y, scale = view.scale) {
  const { top, bottom, width } = view.bounds;
  const within = (value, low, high, half) => high - low <= 2 * half ? (low + high) / 2 : clamp(value, low + half, high - half);

  scale = clamp(scale, fittingScale(), SCALE.most);
  x = within(x, 0, width, (($("#map").clientWidth - RULER.left) / 2 - MARGIN.sides) / scale);
  y = within(y, top, bottom, (($("#map").clientHeight - RULER.top) / 2 - MARGIN.labels) / scale / view.level.aspect);
  repaint({ level: x !== view.x || y !== view.y || scale !== view.scale });
  Object.assign(view, { x, y, scale });
}

const zoomBy = factor => lookAt(view.x, view.y, view.scale * factor);
const zoomToFit = () => lookAt(0, 0, 0);
const panBy = (across, down) => lookAt(view.x + across / view.scale, view.y + down / view.scale / view.level.aspect);

// Comes nearer, unless tiles are large enough to be told apart.
function lookClosely(x, y) {
  lookAt(x, y, view.scale < SCALE.close / 2 ? SCALE.close : view.scale);
}

// Keeps a point in the middle half of the map.
function follow(x, y) {
  const { left, right, top, bottom } = makeCamera();
  const across = (right - left) / 4, down = (bottom - top) / 4;
  lookAt(clamp(view.x, x - across, x + across), clamp(view.y, y - down, y + down));
}

function viewLevel(level) {
  Object.assign(view, { level, bounds: boundsOf(level) });
  const tallest = Math.max(innerHeight * 0.6, 260);
  const rows = (view.bounds.bottom - view.bounds.top) * level.aspect;
  $("#map").style.height = `${clamp(rows * fittingScale(tallest) + RULER.top + 2 * MARGIN.labels + 2, 200, tallest)}px`;
  zoomToFit();
  repaint({ level: true });
}

function listenToMap() {
  const map = $("#map");
  let last = null;
  map.addEventListener("pointerdown", event => {
    last = event;
    map.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointermove", event => {
    if (!map.hasPointerCapture(event.pointerId)) return;
    panBy(last.clientX - event.clientX, last.clientY - event.clientY);
    last = event;
  });

  // A plain wheel scrolls the page. With Ctrl, or a pinch, it zooms about the pointer.
  const zoomAt = (event, factor) => {
    const camera = makeCamera(), scale = clamp(view.scale * factor, fittingScale(), SCALE.most);
    const x = camera.left + event.offsetX / view.scale, y = camera.top + event.offsetY / view.scale / view.level.aspect;
    lookAt(x + (view.x - x) * view.scale / scale, y + (view.y - y) * view.scale / scale, scale);
    event.preventDefault();
  };
  map.addEventListener("wheel", event => event.ctrlKey && zoomAt(event, event.deltaY < 0 ? 1.15 : 1 / 1.15), { passive: false });
  map.addEventListener("dblclick", event => zoomAt(event, 2));

  $("#zoom-in").addEventListener("click", () => zoomBy(1.5));
  $("#zoom-out").addEventListener("click", () => zoomBy(1 / 1.5));
  $("#zoom-fit").addEventListener("click", zoomToFit);
}
