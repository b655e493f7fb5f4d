#!/bin/bash
# The installer's work on a Pi's boot partition.
#   boot-files.sh apply FOLDER    keep the console from blanking or showing a cursor
#   boot-files.sh revert FOLDER   undo that, and keep any other change made since
#   boot-files.sh check FOLDER    warn of lines in config.txt that get in the game's way
#   boot-files.sh country FOLDER CODE   set the Wi-Fi country, where raspi-config keeps it
set -euo pipefail

SETTINGS=(consoleblank=0 vt.global_cursor_default=0)

fail() {
    echo "rattlebox: $*" >&2
    exit 1
}

is_ours() {
    local setting
    for setting in "${SETTINGS[@]}"; do
        [[ ${1%%=*} != "${setting%%=*}" ]] || return 0
    done
    return 1
}

# The firmware reads only the first line, so a file with more is left for its owner to mend.
read_words() {
    local text
    text=$(tr -d '\r' <"$1")
    [[ $text == *[![:space:]]* && $text != *$'\n'* ]] ||
        fail "$1 must be one line of kernel options. Mend it and run this again."
    read -ra words <<<"$text"
}

# Puts the given words in the place of ours.
rewrite() {
    local word kept=()
    read_words "$cmdline"
    for word in "${words[@]}"; do
        is_ours "$word" || kept+=("$word")
    done
    write_words "${kept[@]}" "$@"
}

# A rename, so that a power cut leaves a whole file.
write_words() {
    echo "$*" >"$cmdline.new"
    sync "$cmdline.new"
    mv "$cmdline.new" "$cmdline"
    sync "$folder"
}

apply() {
    local word ours=()
    read_words "$cmdline"
    for word in "${words[@]}"; do
        if is_ours "$word"; then ours+=("$word"); fi
    done
    [[ ${ours[*]} != "${SETTINGS[*]}" ]] || return 0
    if [[ ! -e $backup ]]; then
        cp "$cmdline" "$backup"
        sync "$backup"
    fi
    rewrite "${SETTINGS[@]}"
    echo "Edited $cmdline. The original is $backup."
}

revert() {
    local word before=()
    [[ -e $backup ]] || return 0
    read_words "$backup"
    for word in "${words[@]}"; do
        if is_ours "$word"; then before+=("$word"); fi
    done
    rewrite "${before[@]}"
    rm "$backup"
}

set_country() {
    local word kept=()
    read_words "$cmdline"
    for word in "${words[@]}"; do
        [[ $word == cfg80211.ieee80211_regdom=* ]] || kept+=("$word")
    done
    write_words "${kept[@]}" "cfg80211.ieee80211_regdom=$1"
}

warn_of() {
    local line
    line=$(grep -m1 -E "^[[:space:]]*($1)" "$config") || return 0
    echo "Warning: '${line%$'\r'}' in $config takes $2. Put a # before it, or move those pins." >&2
}

check() {
    [[ -f $config ]] || return 0
    warn_of 'dtparam=([^#]*,)?i2c(_arm)?(=on|,|[[:space:]]*$)' "GPIO 3, the MENU button"
    warn_of 'dtparam=([^#]*,)?spi(=on|,|[[:space:]]*$)' "GPIO 7 to 9, three of the buttons"
    warn_of 'dtparam=([^#]*,)?i2s(=on|,|[[:space:]]*$)' "GPIO 18 to 21: a button, a buzzer and two lamps"
    warn_of 'dtoverlay=w1-gpio' "GPIO 4, the first buzzer"
    warn_of 'dtoverlay=gpio-shutdown' "GPIO 3, the MENU button"
    grep -qE '^[[:space:]]*dtoverlay=vc4-f?kms-v3d' "$config" ||
        echo "Warning: the screen needs the line dtoverlay=vc4-kms-v3d in $config. Add it." >&2
}

[[ ${1-}:$# =~ ^((apply|revert|check):2|country:3)$ ]] ||
    fail "usage: boot-files.sh apply|revert|check FOLDER, or boot-files.sh country FOLDER CODE"
folder=$2
cmdline=$folder/cmdline.txt
backup=$cmdline.before-rattlebox
config=$folder/config.txt
[[ -f $cmdline ]] || fail "There is no $cmdline. Mount the boot partition and run this again."
case $1 in
apply) apply ;;
revert) revert ;;
country) set_country "$3" ;;
check) read_words "$cmdline" && check ;;
esac
