# One level, with a file for each layer.
extends: classic
source:
  layers: ['*_terrain.csv', '*_spikes.csv', '*_player.csv']
legend:
  solid: {layer: terrain}
  hazard: {layer: spikes}
  spawn: {layer: player, tile: 0}
  goal: {layer: player, tile: 1}
physics:
  run_speed: 140
  gravity: 2080
  jump_speed: 500
