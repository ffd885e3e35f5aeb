name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The pixel tests' oracle is this release's Mesa.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # These runners have no legacy GL to compare with, so only what needs no driver is run.
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - name: Install the Rust that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install --profile minimal --component clippy "$version"
          rustup default "$version"
      - run: cargo clippy --locked --package glclassic --lib --bins --examples -- -D warnings
      - run: cargo check --locked --package glclassic --no-default-features --lib --example embedded
      - run: cargo check --locked --package glclassic-capi
      - run: cargo run --locked -- list
      - run: "cargo test --locked --package glclassic --lib cg::"
