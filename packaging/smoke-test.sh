#!/usr/bin/env bash
# Uses a built program as a club would, in an empty folder: smoke-test.sh PROGRAM
set -euo pipefail
makruk="$(cd "$(dirname "$1")" && pwd)/$(basename "$1")"
folder=$(mktemp -d)
trap 'cd /; rm -rf "$folder"' EXIT
cd "$folder"

expect() {
  local printed
  printed=$(tr -d '\r' | tr '\n' ' ')
  if ! [[ $printed =~ $2 ]]; then
    printf 'FAIL  %s: no "%s" in\n%s\n' "$1" "$2" "$printed" >&2
    exit 1
  fi
  echo "ok    $1"
}

chat() {
  printf 'ann: %s\n' "$@" | "$makruk" console --default-language en
}

chat 'computer 3 white' 'จ4' 'resign' 'confirm' >/dev/null
"$makruk" export | expect 'plays a game' ' 1\. e4 [A-Za-z][^ ]+ 0-1'

puzzle=$("$makruk" puzzles --json --rules house | sed -n '/"mate":1,/p' | sed -n 1p)
number=$(sed -E 's/.*"id":([0-9]+).*/\1/' <<<"$puzzle")
solution=$(sed -E 's/.*"solution":\["([a-z0-9]+)".*/\1/' <<<"$puzzle")
chat "puzzle $number" "$solution" | expect 'solves a puzzle' 'solves it'

printf '001 %4d      %s\n' 1 Ann 2 Bob 3 Chai 4 Dao >event.trf
echo '142 3' >>event.trf
"$makruk" pair event.trf | expect 'pairs a round' '^2 1 3 4 2 $'

"$makruk" render -o board.png
head -c 4 board.png | tail -c 3 | expect 'draws a board' '^PNG$'

"$makruk" backup copy.db | expect 'makes a backup' ': 1 $'
