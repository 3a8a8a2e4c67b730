# Every staged file is passed on, and the settings say which are levels. Do not narrow this with
# `files`: a changed tileset, template, .ldtkl, .tres or scene lints the maps that use it.
- id: hoplint
  name: hoplint
  description: Lints platformer levels. Builds hoplint on first use.
  entry: scripts/hook.sh check --only-levels
  language: script
  require_serial: true
- id: hoplint-system
  name: hoplint
  description: Lints platformer levels with the hoplint that is installed.
  entry: hoplint check --only-levels
  language: system
  require_serial: true
