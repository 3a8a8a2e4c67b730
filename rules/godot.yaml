# Godot 4's script template for a CharacterBody2D, in a project with the default settings. It says
# nothing of `tile` and `hitbox`, so set those.
extends: classic
physics:
  tick_rate: 60
  run_speed: 300
  jump_speed: 400
  gravity: 980
  takeoff_gravity: false  # the template adds gravity before it looks at the jump button
