# The Arcade tutorial "Making your first Phaser 3 game". It has no tiles; its platforms are 32 px
# thick.
extends: classic
physics:
  tick_rate: 60
  tile: 32
  hitbox: [32, 48]
  run_speed: 160
  jump_speed: 330
  gravity: 300
