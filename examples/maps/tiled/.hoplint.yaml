extends: classic
legend:
  # What collides is drawn in the tileset. The planks' shape has the class `one_way`.
  solid: {collision: solid}
  one_way: {collision: one_way}
  hazard: {class: Spikes}
  pickup: {class: Gem}
  spawn: {name: Start}
  goal: {name: Exit}
physics:
  run_speed: 140
  gravity: 2080
  jump_speed: 500
