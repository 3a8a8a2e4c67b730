# Skyline Run: the default, and the base of all other settings. docs/physics.md says which of these
# numbers are known to be the game's.
physics:
  tick_rate: 60
  tile: [16, 16]
  hitbox: [12, 14]
  run_speed: 140
  ground_accel: 1800
  air_accel: 1200
  air_drag: 720
  gravity: 2080
  fall_gravity: none
  max_fall: 600
  jump_speed: 500
  jump_cut: 0.45
  takeoff_gravity: true
  coyote_ticks: 4
  air_jumps: 0
  dash: {speed: 340, ticks: 7, cooldown_ticks: 8, pool: 3}
  hazard_inset: [0, 0, 0, 0]
  edges: {left: wall, right: wall, top: open, bottom: kill}
legend:
  empty: ". "
  solid: "#"
  one_way: "-"
  hazard: "^"
  spawn: P
  checkpoint: C
  goal: G
  encounter: E
  pickup: "*"
pacing: {min_gap: 4, rest_every: 0}
