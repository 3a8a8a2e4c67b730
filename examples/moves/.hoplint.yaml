# One game for all these levels: a jump of just over 3 tiles, across at most 6. Each level shows
# one move, from the legend or from its override, and cannot be won without it.
extends: classic
physics:
  run_speed: 120
  jump_height: 52
  jump_time: 0.4
  spring_speed: 400
legend:
  empty: '.'
  solid: '#'
  one_way: '-'
  hazard: '^'
  spawn: P
  goal: G
  ladder: H
  spring: S
  moving: '~'
  locks: [{key: r, door: R}, {key: b, door: B}]
  portals: [{from: '1', to: '2', press: true}, {from: '2', to: '1', press: true}]
# This one is undecided on purpose. Name it to see its note: hoplint check lift.yaml
exclude: [lift.yaml]
overrides:
  - files: [drop-through.yaml]
    physics:
      drop_through: true
  - files: [free-dash.yaml]
    physics:
      dash: {speed: 360, ticks: 9, cooldown_ticks: 10, pool: none}
  - files: [ground-dash.yaml]
    physics:
      dash: {speed: 360, ticks: 9, cooldown_ticks: 10, pool: 1, refill: ground}
  - files: [held-jump.yaml]
    physics:
      jump_speed: 200
      gravity: 650
      jump_hold_ticks: 14
      release_speed: 60
  - files: [ice.yaml]
    physics:
      run_speed: 220
      ground_accel: 260
      ground_brake: 60
      turn_accel: 400
      air_accel: 100
      air_brake: 0
  - files: [steps.yaml]
    physics:
      step_up: 18
  - files: [wall-jump.yaml]
    physics:
      wall_jump: {speed: 240, push: 120, lock_ticks: 8}
  - files: [wall-slide.yaml]
    physics:
      wall_slide: 40
