#!/bin/bash
# Loads roulis-server with bots on loopback, and prints its stats lines. docs/hosting.md has the figures.
#   rooms [KIND]     64 rooms of 8 for 45 s, with the server on one core
#   churn [SECONDS]  rooms that open, race and close; one client in five is killed, and never says goodbye
set -euo pipefail
PATH=${ROULIS_BIN:-$(dirname "$(realpath "$0")")/../../build/bin}:$PATH
cd "$(mktemp -d)"
# shellcheck disable=SC2046
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$PWD"' EXIT

serve() {
    : >log
    taskset -c 0 roulis-server --port 0 --level level.roulis "$@" >>log &
    until grep -q listening log; do kill -0 $!; sleep 0.1; done
    at=127.0.0.1:$(head -1 log | jq .port)
}

case ${1:-} in
rooms)
    roulis-cli generate --size 20x20 -o level.roulis
    serve --players 8 --kind "${2:-ghosts}" --stats 15
    taskset -c "1-$(($(nproc) - 1))" roulis-cli bot --join "$at" --count 512 --races 100 >/dev/null 2>&1 &
    sleep 46
    ;;
churn)
    roulis-cli generate --size 4x4 -o level.roulis
    serve --players 4 --stats 60
    for ((room = 0; SECONDS <= ${2:-600}; ++room)); do
        timeout 60 roulis-cli bot --join "$at" --room "r$room" --count 4 >/dev/null 2>&1 &
        timeout --foreground -s KILL 5 roulis-cli bot --join "$at" --room "r$room" --name Lost >/dev/null 2>&1 &
        sleep 3
    done
    ;;
*)
    echo "usage: $0 rooms [KIND] | churn [SECONDS]" >&2
    exit 2
    ;;
esac
grep '"stats"' log
jq -r .event log | sort | uniq -c
