# Skyline Run's districts: the levels that `hoplint generate` makes, and those drawn to match.
rules:
  layout-*: error
  checkpoint-cadence: error
  hazard-headroom: {severity: error, floor: true}
  hop-budget: error
  duplicate-level: warning
  tight-hop: off
  hard-hop: off
