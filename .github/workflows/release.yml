# Builds the wheels and the Unity package for every platform. A tag such as v0.1.0 also publishes them, as a
# GitHub release and as the branch upm, which Unity's Package Manager installs by git URL.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # These need their makers' SDKs, which scripts/release does not install.
  library:
    strategy:
      matrix:
        include:
          - { platform: macos, runner: macos-15 }
          - { platform: ios, runner: macos-15 }
          - { platform: android, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v5
      - name: Choose an NDK that has std::atomic_ref
        if: matrix.platform == 'android'
        run: echo "ANDROID_NDK_ROOT=$ANDROID_NDK_LATEST_HOME" >>"$GITHUB_ENV"
      - name: Build
        run: |
          cmake --preset "$PLATFORM"
          cmake --build "build/$PLATFORM" --target sabot_native
          cmake --install "build/$PLATFORM" --component native --strip --prefix "libraries/$PLATFORM"
      - name: Run the C tests and check the stored hashes
        if: matrix.platform == 'macos'
        run: |
          cmake --build build/macos --target c_tests determinism_hash
          ctest --test-dir build/macos --output-on-failure --no-tests=error
      - name: Sign the stripped library, without which Apple's processors do not load it
        if: matrix.platform == 'macos'
        run: codesign --force --sign - libraries/macos/libsabot_native.dylib
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ matrix.platform }}
          path: libraries

  packages:
    needs: library
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.11
            3.12
            3.13
            3.14
      - uses: actions/download-artifact@v5
        with:
          pattern: library-*
          merge-multiple: true
          path: ${{ runner.temp }}/libraries
      - name: Install the emulators
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends qemu-user wine wine64
      - name: Build and test
        run: |
          export PATH=$PATH:$CONDA/condabin
          PYTHON=python3.11 scripts/release --test --with "$RUNNER_TEMP/libraries"
          for version in 3.12 3.13 3.14; do
            PYTHON=python$version scripts/release --with "$RUNNER_TEMP/libraries"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist

  publish:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: build/dist
      - name: Push the branch upm
        run: scripts/publish-unity-branch "build/dist/com.sabot.physics-${GITHUB_REF_NAME#v}.tgz"
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." build/dist/*
