#!/bin/sh
# Writes a program's man page from its --help, so that the two cannot differ.
# Usage: generate.sh PROGRAM TEMPLATE OUTPUT. The template's line @HELP@ stands for what is generated.
set -eu
program=$1 template=$2 output=$3

# A usage line, a paragraph, and rows whose term ends at two spaces.
# A path into the build folder becomes one into PREFIX.
to_roff() {
  PREFIX=$(cd "$(dirname "$program")/.." && pwd -P) awk '
    function escaped(text) {
      gsub(/\\/, "\\e", text)
      gsub(/-/, "\\-", text)
      return "\\&" text
    }
    (at = index($0, ENVIRON["PREFIX"])) {
      $0 = substr($0, 1, at - 1) "PREFIX" substr($0, at + length(ENVIRON["PREFIX"]))
    }
    sub(/^Usage: /, "") { print ".SS \"" escaped($0) "\""; next }
    /^  [^ ]/ {
      row = substr($0, 3)
      end = index(row "  ", "  ")
      help = substr(row, end)
      sub(/^ +/, "", help)
      print ".TP\n\\fB" escaped(substr(row, 1, end - 1)) "\\fR\n" escaped(help)
      next
    }
    /^$/ { next }
    { print ".PP\n" escaped($0) }
  '
}

overview=$("$program" --help)
case $overview in
  "Usage: "*" COMMAND "*)
    # In the list of commands, a group's name fills six columns and a command's own name follows it.
    help=$(printf '%s\n' "$overview" | awk '/^  [a-z]/ { print $1, ($0 ~ /^ +[a-z]+       /) ? "" : $2 }' |
      while read -r group name; do "$program" "$group" ${name:+"$name"} --help || exit; done)
    ;;
  *) help=$overview ;;
esac
version=$("$program" --version)

{
  sed -e '/^@HELP@$/,$d' -e "s/@VERSION@/$version/" "$template"
  printf '%s\n' "$help" | to_roff
  sed '1,/^@HELP@$/d' "$template"
} >"$output"
