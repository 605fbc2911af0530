#!/usr/bin/env bash
# Packs a built program for download, into dist/: archive.sh PROGRAM linux-x86_64
set -euo pipefail
program=$1
system=$2
project=$(dirname "$0")/..
name=makruk-$system
folder=dist/$name

rm -rf "$folder" "$folder.tar.gz" "$folder.zip"
mkdir -p "$folder/fonts"
cp "$program" "$project"/{README.md,CHANGELOG.md,LICENSE} "$folder"
cp "$project"/fonts/*-OFL.txt "$folder/fonts"
cp -R "$project/docs" "$project/packaging/${system%%-*}"/* "$folder"

cd dist
case $system in
  windows-*) python -m zipfile --create "$name.zip" "$name" ;;
  *) tar -czf "$name.tar.gz" "$name" ;;
esac
