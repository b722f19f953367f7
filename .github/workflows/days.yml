# Tests your days, and any crate of your own, on their examples. It needs no puzzle input.
name: Days

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
      # With no day, cargo would fail for having nothing to test.
      - if: hashFiles('day*/Cargo.toml', '*/day*/Cargo.toml') != ''
        run: cargo test --workspace --exclude aoc-common --exclude xtask --exclude xtask-site
