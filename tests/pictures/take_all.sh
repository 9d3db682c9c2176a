#!/usr/bin/env bash
# Remakes the manual's pictures of the editor, or only those named.
# Usage: take_all.sh MIEN_PICTURE [NAME...]
set -euo pipefail

program=$1
shift
wanted=" $* "
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
taken=0

# picture NAME WIDTHxHEIGHT PROJECT [STEP...], where a PROJECT of - is the welcome screen.
#
#   page TITLE         click a page's tab
#   select KIND ID     select a definition, such as `trait ffm.openness`
#   click LABEL        click the widget with that accessible label
#   at X Y             click a point of the window
#   keys KEYS          press keys, as xdotool names them
#   dialog KEYS        press keys, and wait for the window that they open
#   type TEXT
#   drag TRAIT VALUE   drag the picked character's trait, and do not let go
#   until TEXT         wait for a label to say that
#   open PATH          open a trace, a recording or a save on the Playtest page
#   wait SECONDS
#   theme dark
picture() {
    local out=$root/docs/pictures/$1.png project=$3
    [[ $wanted == "  " || $wanted == *" $1 "* ]] || return 0
    [[ $project == - ]] || project=$root/$project
    "$program" "$out" "$2" "$project" "${@:4}"
    pngquant --force --strip --nofs --speed 1 --output "$out" 128 "$out"
    echo "$out"
    taken=$((taken + 1))
}

psyche=tests/pictures/psyche/psyche.xml

picture welcome 1024x740 - 'until Two brothers' 'wait 3'
picture traits 1440x860 $psyche 'click Show the outline' 'select character zoe' 'at 700 75'
picture traits-selected 1440x860 $psyche 'click Show the outline' 'select trait ffm.extraversion'
picture weights 1200x420 $psyche 'click Show the outline' 'at 1146 75'
picture library 1024x680 $psyche 'dialog ctrl+l' 'click pen' 'click bond'

party=tests/pictures/party.xml

picture rule 1280x620 $party 'page Behaviour' 'select rule judge_theft'
picture causes 1280x460 $party 'page Behaviour' 'select event theft' 'click Cause and effect'

picture tutorial 1280x680 tests/pictures/tutorial.xml 'page Playtest' 'keys shift+F7' 'keys shift+F7' \
    'keys F7' 'at 200 664' 'until chose to sulk'

companions=models/examples/party/party.xml
next_line='keys shift+F7'

picture card 1280x700 $psyche 'page Characters' 'select character zoe'
picture grid 1280x440 $companions 'page Characters' 'click Show the grid'
picture compare 1340x560 $companions 'page Characters' 'select character orla' \
    'click Show the comparison' 'click Pin to compare' 'select character pell' \
    'click Pin to compare' 'select character kesk'
picture ties 1280x700 models/examples/colony/colony.xml 'page Characters' 'select character corvin' \
    'click Show ties' 'at 1100 254'
picture scenarios 1280x800 $companions 'page Scenarios' 'at 100 616'
picture playtest 1360x800 $companions 'page Playtest' "$next_line" "$next_line" 'at 400 690' \
    'until picked this line'
picture plot 1280x760 $companions 'page Playtest' 'click Speed' 'keys End Return' 'click Play' \
    'until 40:00.0 /' 'click Show the plot' 'click Trait to plot' 'type liking' 'keys Return'

# The sample plays with no display, and leaves its recording beside the program.
if [[ $wanted == "  " || $wanted == *" following "* ]]; then
    here=$(dirname "$program") village=models/examples/village/village.xml
    "$here/../cli/mien" compile "$root/$village" -o "$here/village.mien"
    printf 'press T\nwait 10\n' | SDL_VIDEODRIVER=dummy "$here/../runtime/examples/village/village" \
        --record "$here/village.mrec" "$here/village.mien" /dev/null /dev/stdin >/dev/null
    picture following 1280x800 $village 'page Playtest' "open $here/village.mrec" 'until 0:10.0 /' \
        'click Search the story' 'type glares' 'wait 1' 'at 300 665' 'until chose to'
fi

if ((taken == 0)); then
    echo "take_all.sh: there is no picture called$wanted" >&2
    exit 2
fi
