# The levels in broken/ are wrong on purpose, so a run over this folder leaves them out.
# Name them to see their findings: hoplint check examples/broken
exclude: [broken]
