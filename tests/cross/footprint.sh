#!/usr/bin/env bash
# Checks what the runtime promises of its object code. Usage: footprint.sh OBJECT...
set -euo pipefail

most_code=131072
status=0

# refuse OBJECT WHAT FOUND
refuse() {
    if [[ -n $3 ]]; then
        echo "$1 $2: ${3//$'\n'/ }" >&2
        status=1
    fi
}

for object in "$@"; do
    sections=$(size -A "$object")
    code=$(awk '$1 ~ /^\.text/ { sum += $2 } END { print sum + 0 }' <<<"$sections")
    printf '%-36s %d bytes of machine code\n' "$object" "$code"
    ((code <= most_code)) || refuse "$object" "has more code than" "$most_code bytes"
    refuse "$object" "has writable data in" \
        "$(awk '$1 ~ /^\.t?(data|bss)/ && $2 > 0 { print $1 }' <<<"$sections")"
    refuse "$object" imports "$(nm --undefined-only "$object" |
        awk '$2 !~ /^(mem(cpy|move|set|cmp)|_GLOBAL_OFFSET_TABLE_)$/ { print $2 }')"
    refuse "$object" exports \
        "$(nm --defined-only --extern-only "$object" | awk '$3 !~ /^mien_/ { print $3 }')"
done
exit $status
