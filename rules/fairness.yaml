# Patterns for places where a player dies, or is fooled, through no fault of their own.
# Use with `extends: [skyline, fairness]`, or with `classic` in place of `skyline`.
patterns:
  - id: spike-behind-step
    message: this hazard hides behind a step, right where a player who walks off it lands
    help: Leave a tile of safe floor between the step and the hazard.
    rows: ['(?<=#)\^(?=[^#^])|(?<=[^#^])\^(?=#)', '#']
    bad: |
      .P.C..........G.
      #####^.......###
      ################
    good: |
      .P.C..........G.
      #####.^......###
      ################

  - id: spike-over-takeoff
    message: a hazard hangs low over the edge of this ledge, where the player has to jump
    help: Raise the hazard, or move it away from the edge.
    rows: ['\^', '[^#^-]', '[^#^-]', '[#-](?=\.)|(?<=\.)[#-]']
    bad: |
      ......^......
      .............
      .P.C.......G.
      #######..####
    good: |
      .....^.......
      .............
      .P.C.......G.
      #######..####

  - id: spike-under-one-way
    message: a hazard hangs under this one-way floor, which invites a jump from below
    help: Make the floor solid here, or remove the hazard.
    rows: ['-', '\^', '[^#^]']
    bad: |
      ......---....
      .......^.....
      .............
      .............
      .P.C.......G.
      #############
    good: |
      ......###....
      .......^.....
      .............
      .............
      .P.C.......G.
      #############

  - id: needle-landing
    message: there is only one tile to land on between these hazards
    help: Make the safe floor at least two tiles wide.
    rows: ['(?<=\^)[^#^-](?=\^)', '[#-]']
    bad: |
      .P.C..^.^...G.
      ##############
    good: |
      .P.C..^..^..G.
      ##############

  - id: baited-pickup
    severity: note
    message: this pickup sits right on top of a hazard
    help: Raise it a row, so that it can be taken with room to spare.
    rows: ['\*', '\^']
    bad: |
      .......*....
      .P.C...^..G.
      ############
    good: |
      .......*....
      ............
      .P.C...^..G.
      ############
