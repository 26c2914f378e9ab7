# Everything in .ci/run but Citus, and the tests on macOS and Windows as well.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  PYTHONUTF8: "1"  # The tests write files of their own without naming an encoding.
  HF_HOME: ${{ github.workspace }}/.venv-models

jobs:
  check:
    name: ${{ matrix.command }} (${{ matrix.os }})
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { command: test, os: ubuntu-latest }
          - { command: test, os: macos-latest }
          - { command: test, os: windows-latest }
          - { command: frameworks, os: ubuntu-latest }
          - { command: versions, os: ubuntu-latest }
          - { command: wheels, os: ubuntu-latest }
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install micromamba, with which the tests install PostgreSQL
        if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install pgbouncer
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -qqy --no-install-recommends pgbouncer
      - name: Keep the embedding models between runs
        uses: actions/cache@v4
        with:
          path: .venv-models
          key: models-${{ runner.os }}-${{ matrix.command }}-${{ hashFiles('tests/embed/*.py') }}
      - run: python dev.py ${{ matrix.command }}
