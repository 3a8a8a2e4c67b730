# .github/workflows/levels.yml, for a game that has hoplint as a submodule at tools/hoplint.
name: Levels
on: [push, pull_request]
permissions:
  actions: read # for code scanning in a private repository
  contents: read
  security-events: write # for code scanning
jobs:
  hoplint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - name: Build hoplint
        run: tools/hoplint/dev build
      - name: Lint the levels
        run: tools/hoplint/build/hoplint check levels --format github
      # The rest is for code scanning, and can be left out.
      - name: Write a SARIF report
        if: ${{ !cancelled() }}
        run: tools/hoplint/build/hoplint check levels --format sarif --output hoplint.sarif --fail-on never
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() }}
        with:
          sarif_file: hoplint.sarif
