# Builds hoplint for Linux, Windows and macOS. A tag such as v1.2.3 also drafts a release of them.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev static
      - run: build-static/hoplint check examples/levels
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build-static/hoplint-*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev windows
      - run: ./dev wine
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-windows/hoplint-*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build hoplint and lint the examples, with the action
        uses: ./
        with:
          paths: examples/levels
      - run: scripts/archive.sh macos build/hoplint
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/hoplint-*.tar.gz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum hoplint-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes hoplint-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
