# Speed comes slowly and goes slowly, and carries on in the air.
name: Thin Ice
tiles: |
  ........................................
  ..P..................................G..
  ##################.........#############
