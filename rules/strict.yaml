# Holds a pack to the advice about how it plays.
# Use with `extends: [skyline, strict]`, or with `classic` in place of `skyline`.
rules:
  sp-audit: error
  fatal-pickup: warning
  unreachable-platform: warning
  off-route-encounter: warning
  shortcut: warning
  hard-hop: warning
