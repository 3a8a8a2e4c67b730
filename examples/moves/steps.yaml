# The player walks up the stairs, and is lifted onto a ledge that the jump falls just short of.
name: The Cellar Stairs
tiles: |
  .....................G..
  ..................######
  ..................######
  ..................######
  ..................######
  ..........##############
  ........################
  ..P...##################
  ########################
