# One dash, which comes back on each landing.
name: Stepping Stones
tiles: |
  ......................................
  ..P................................G..
  #####........###........###........###
