extends: classic
legend:
  solid: {collision: solid}
  one_way: {collision: one_way}
  hazard: {group: spikes}
  spawn: {scene: player.tscn}
  goal: {name: Exit}
physics: {tile: 16, hitbox: [12, 14], run_speed: 130, gravity: 980, jump_speed: 280}
