# Pushing a tag such as v0.3.0 builds the programs and the container image, and drafts a release.
# Run by hand, it builds and tests them and publishes nothing.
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
  programs:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a glibc at least as new as the runner's, so these two are old.
          - { system: linux-x86_64, runner: ubuntu-22.04, program: makruk }
          - { system: linux-arm64, runner: ubuntu-22.04-arm, program: makruk }
          - { system: macos-arm64, runner: macos-15, program: makruk }
          - { system: macos-x86_64, runner: macos-15-intel, program: makruk }
          - { system: windows-x86_64, runner: windows-2022, program: makruk.exe }
    runs-on: ${{ matrix.runner }}
    env:
      PROGRAM: target/release/${{ matrix.program }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked
      - name: Check that the tag is the program's version
        if: github.event_name == 'push'
        run: test "$("$PROGRAM" --version)" = "makruk ${GITHUB_REF_NAME#v}"
      - run: packaging/smoke-test.sh "$PROGRAM"
      - run: packaging/archive.sh "$PROGRAM" ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  image:
    needs: programs
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: docker build --tag makruk --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: Check that it can write in its volume
        run: docker run --rm makruk doctor
      - name: Publish it
        if: github.event_name == 'push'
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker tag makruk "$image:$tag"
            docker push "$image:$tag"
          done

  release:
    if: github.event_name == 'push'
    needs: [programs, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Write the checksums, and take the notes from the changelog
        run: |
          (cd dist && sha256sum makruk-* >SHA256SUMS)
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { wanted = $2 == version; next } wanted' CHANGELOG.md >notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}
