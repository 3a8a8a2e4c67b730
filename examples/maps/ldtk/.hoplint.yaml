# Three rooms of a cave, played as one level.
extends: classic
source: {world: true}
legend:
  solid: {value: rock}
  one_way: {value: planks}
  hazard: {value: spikes}
  spawn: {name: Player}
  checkpoint: {name: Campfire}
  pickup: {name: Gem}
  goal: {name: Exit}
physics:
  tile: 16
  hitbox: [12, 16]
  run_speed: 110
  gravity: 900
  jump_speed: 330
