# Checks aoc-common, xtask and the manual, whose pages are tests. It is slow, so it runs only when they change.
name: Harness

on:
  push:
    paths: [aoc-common/**, xtask/**, docs/**, ARCHITECTURE.md, CHANGELOG.md, .cargo/**, .ci/**, .github/workflows/harness.yml]
  pull_request:
    paths: [aoc-common/**, xtask/**, docs/**, ARCHITECTURE.md, CHANGELOG.md, .cargo/**, .ci/**, .github/workflows/harness.yml]

permissions:
  contents: read

env:
  PACKAGES: --package aoc-common --package xtask --package xtask-site

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run ${{ env.PACKAGES }}

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, rust: stable }
          - { os: macos-latest, rust: stable }
          # The oldest Rust that the workspace supports.
          - { os: ubuntu-latest, rust: "1.89" }
    runs-on: ${{ matrix.os }}
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ matrix.rust }} --no-self-update --component rustfmt,clippy
      - uses: Swatinem/rust-cache@v2
      - run: cargo test ${{ env.PACKAGES }}
