#!/bin/sh
# verify-entries.sh ACCEPTED PROPOSED: downloads the bundle of each entry that is new or changed
# in the folder PROPOSED, verifies it, and checks that the entry says what the bundle gives.
set -eu
accepted=$1 proposed=$2
bundle=$(mktemp)
trap 'rm -f "$bundle"' EXIT

field() {
    python3 -I -c 'import json, sys; print(json.load(open(sys.argv[1], "rb")).get(sys.argv[2]) or "")' "$@"
}

for entry in "$proposed"/*.json; do
    if [ ! -e "$entry" ] || cmp -s "$entry" "$accepted/${entry##*/}"; then continue; fi
    url=$(field "$entry" url)
    if [ -z "$url" ]; then
        echo "$entry: names no bundle; save it again with --url" >&2
        exit 1
    fi
    curl --fail --silent --show-error --location --globoff --proto '=https' --proto-redir '=https' \
        --max-filesize 2G --max-time 900 --output "$bundle" --url "$url"
    set --
    if [ "$(field "$entry" board)" = upstream ]; then
        set -- --tasks hf:microsoft/delegate52 --board upstream
    fi
    delegate52 verify "$bundle" --entry "$entry" "$@"
done
