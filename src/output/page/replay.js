// Replays a recording. It only looks frames up: the engine that made them is hoplint's.

// With the bits of engine/state.h.
const BUTTONS = [
  { bit: 1, name: "left", sign: "←" },
  { bit: 2, name: "right", sign: "→" },
  { bit: 16, name: "up", sign: "↑" },
  { bit: 32, name: "down", sign: "↓" },
  { bit: 4, name: "jump", sign: "jump" },
  { bit: 8, name: "dash", sign: "dash" },
];

// `position` is in ticks, and keeps the fraction between two animation frames.
const replay = { runs: [], frames: null, position: 0, request: 0 };

function routeName(level) {
  if (level.route.floorsRefill) return "If every floor refilled SP";
  return level.route.end === "goal" ? "The winning run" : "As far as the player was taken";
}

function offerRuns(level) {
  replay.runs = level.findings.filter(finding => finding.play)
    .map(finding => ({ finding, name: `The way into !${finding.number}, ${finding.rule}` }));
  if (level.path) replay.runs.unshift({ name: routeName(level) });

  replaceContent("#run", replay.runs.length ? replay.runs.map(run => element("option", {}, run.name)) : element("option", {}, "Nothing to replay"));
  for (const id of ["#play", "#run", "#scrub", "#speed"]) $(id).disabled = replay.runs.length === 0;
  chooseRun(0);
}

function chooseRun(index) {
  pause();
  const run = replay.runs[index], level = view.level;
  view.trail = run?.finding ? unpackRecording(run.finding.play) : null;
  replay.frames = view.trail ?? level.path;
  $("#run").selectedIndex = index;
  $("#scrub").max = replay.frames ? replay.frames.count - 1 : 0;

  // Up and down are shown only where they are used.
  const used = replay.frames?.buttons.reduce((all, held) => all | held, level.player.dashes ? 15 : 7) ?? 0;
  replaceContent("#buttons", BUTTONS.filter(button => button.bit & used)
    .map(button => element("kbd", { "data-bit": button.bit, title: button.name }, button.sign)));
  seek(0, { following: false });
  repaint({ level: true });
}

function showTick(frames, tick) {
  const { tickRate, pool } = view.level.player;
  const ending = tick === frames.count - 1 && { goal: "goal", dead: "dead" }[frames.end];
  const held = BUTTONS.filter(button => frames.buttons[tick] & button.bit).map(button => button.name);

  $("#clock").textContent = `${(tick / tickRate).toFixed(2)} s · ${ending || `tick ${tick}`}`;
  $("#sp").textContent = pool > 0 ? `SP ${frames.sp[tick]}/${pool}` : "";
  $("#scrub").setAttribute("aria-valuetext", [`tick ${tick}`, ...held].join(", "));
  for (const key of $("#buttons").children) key.classList.toggle("held", (frames.buttons[tick] & key.dataset.bit) !== 0);
}

function seek(position, { following = true } = {}) {
  const { frames } = replay;
  replay.position = frames ? clamp(position, 0, frames.count - 1) : 0;
  const tick = Math.floor(replay.position);
  $("#scrub").value = tick;
  view.player = frames && { frames, tick };
  repaint({ level: false });

  if (!frames) return void ($("#clock").textContent = $("#sp").textContent = "");
  showTick(frames, tick);
  if (following) follow(frames.x[tick], frames.y[tick]);
}

function pause() {
  cancelAnimationFrame(replay.request);
  replay.request = 0;
  $("#play").textContent = "Play";
}

// Plays on to the tick `until`, or to the end.
function play(until = Infinity) {
  const { frames } = replay;
  if (!frames) return;
  pause();
  if (replay.position >= frames.count - 1) seek(0);
  lookClosely(frames.x[view.player.tick], frames.y[view.player.tick]);

  const last = Math.min(until, frames.count - 1);
  let before = null;
  const advance = now => {
    // After a spell in a hidden tab, it goes on from where it was.
    const seconds = Math.min((now - (before ?? now)) / 1000, 0.1);
    before = now;
    seek(Math.min(replay.position + seconds * view.level.player.tickRate * $("#speed").value, last));
    if (replay.position < last) replay.request = requestAnimationFrame(advance);
    else pause();
  };
  replay.request = requestAnimationFrame(advance);
  $("#play").textContent = "Pause";
}

const togglePlay = () => (replay.request ? pause() : play());

function stepTo(tick) {
  pause();
  seek(tick);
}

// With a little of the run-up.
function playHop({ ticks: [first, last] }) {
  chooseRun(0);
  seek(first - Math.round(view.level.player.tickRate / 3));
  play(last);
}

function playFinding(finding) {
  chooseRun(replay.runs.findIndex(run => run.finding === finding));
  play();
}

function listenToControls() {
  $("#play").addEventListener("click", togglePlay);
  $("#run").addEventListener("change", event => chooseRun(event.target.selectedIndex));
  $("#scrub").addEventListener("input", event => stepTo(Number(event.target.value)));
}
