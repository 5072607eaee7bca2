#!/bin/sh
# Prints the manual page. Its commands and options come from the program's own --help, so the two
# cannot disagree.
set -eu
program=$1

escape() { sed -e 's/\\/\\e/g' -e 's/-/\\-/g'; }

# In --help an option is indented by two, and its meaning follows after a gap or on the next line.
options_of() {
    "$program" "$@" --help | escape | sed -n -E '
        /^  \\-/ { s/ +$//; s/^  (\\-([^ ]| [^ ])*)(  +)?/.TP\n.B \1\n\\\&/; s/\n\\&$//; p; }
        /^ {20,}[^ ]/ { s/^ +/\\\&/; p; }'
}

commands() {
    "$program" --help | sed -n -E 's/^  ([a-z]+) +/\1 /p' | while read -r name summary; do
        echo ".SS $name: $summary" | escape
        "$program" "$name" --help | escape | sed -n -E '1,/^$/ s/^(usage:)? +(.+)/.B \2\n.br/p'
        options_of "$name"
    done
}

version=$("$program" --version)
while IFS= read -r line; do
    case $line in
    @OPTIONS@) options_of ;;
    @COMMANDS@) commands ;;
    *@VERSION@*) printf '%s\n' "${line%@VERSION@*}$version${line#*@VERSION@}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$(dirname "$0")/warpway.1.in"
