# encounter-gap: 8 comes two tiles after 6. encounter-on-rest: 14 is at the checkpoint.
# encounter-bounds: 40 is past the goal.
name: Ambush
tiles: |
  .P.............C..............G.
  ##########...###################
encounters: [6, 8, 14, 22, 40]
