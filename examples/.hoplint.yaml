# The levels in broken/ are wrong on purpose, so a run over this folder leaves them out.
# Name them to see their findings: hoplint check examples/broken
# Those in games/ can be won only in their own games: see docs/game.md.
exclude: [broken, games]
