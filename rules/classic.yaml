# The base for another game: a plain run and jump, without the rules that are Skyline Run's taste.
physics:
  dash: none
  ground_accel: none
  air_accel: none
  jump_cut: none
  coyote_ticks: 0
  max_fall: none
rules:
  goal-count: {max: none}
  missing-checkpoint: off
  checkpoint-cadence: off
  marker-support: off
  marker-hazard: off
  hazard-headroom: off
  encounter-*: off
  off-route-encounter: off
