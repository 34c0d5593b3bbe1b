# Builds a zip of dist/. A tag such as v1.0.0 gets a release with it; a run by hand keeps it as an artifact.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # Installs the packages, builds dist/ and tests it in the runner's own Chrome.
      - run: npm test
      - run: cp LICENSE dist/
      - uses: actions/upload-artifact@v6
        with:
          name: mines-game
          path: dist

  # A job of its own, so that no installed package runs with the right to write.
  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: mines-game
          path: mines-game
      - run: zip -r mines-game.zip mines-game
      # In one step, because an immutable release takes no file once it is published.
      - run: gh release create "$GITHUB_REF_NAME" mines-game.zip --generate-notes --verify-tag
