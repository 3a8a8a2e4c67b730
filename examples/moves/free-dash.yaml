# Only the cooldown limits the dashes.
name: The Long Way Across
tiles: |
  ..........................
  ..P....................G..
  #####.............########
