# What scripts/play and scripts/test share: system packages, a Python environment in .venv, and models.
# It is sourced with $root set. It prints only to standard error, and leaves standard input alone.

venv=$root/.venv

note() { printf '%s\n' "$*" >&2; }
fail() { note "hearthside: $*"; exit 2; }
have() { command -v "$1" >/dev/null 2>&1; }

. "$root/scripts/setup/python.sh"
. "$root/scripts/setup/system.sh"
. "$root/scripts/setup/sound-server.sh"

# Each step leaves a mark, and is done again only if what it depends on has changed.
fingerprint=$({ printf '%s' "$root"; cat "$root/pyproject.toml" "$root"/scripts/setup/*.sh; } | cksum)
is_done() { [ "$(cat "$venv/.done-$1" 2>/dev/null)" = "$fingerprint" ]; }
mark_done() { printf '%s' "$fingerprint" >"$venv/.done-$1"; }

set_up_for_play() {
    # The game goes on without sound, by typing and captions, so a refusal is not asked about again.
    if ! { is_done play && environment_is_whole; }; then
        install_system_packages play || true
        make_environment ""
        [ -z "$missing" ] || note "Sound may not work until you install:$missing."
        mark_done play
    fi
    if ! is_done models; then
        "$venv/bin/hearthside" models fetch </dev/null >/dev/null && mark_done models
    fi
    return 0
}

# Only a game at the microphone is worth a larger download. It is tried once: the game works without it.
fit_models() {
    case " $* " in *" --script"* | *" --model"* | *" --engine"* | *" --help "* | *" -h "*) return 0 ;; esac
    case ${1-play} in play | resume | -*) ;; *) return 0 ;; esac
    if is_done models && ! is_done fit; then
        "$venv/bin/hearthside" models fit </dev/null >/dev/null || true
        mark_done fit
    fi
}

set_up_for_tests() {
    install_system_packages test || fail "The tests need:$missing. Install them, and run this again."
    if ! { is_done test && environment_is_whole; }; then
        make_environment "[dev,piper]"
        mark_done test
        mark_done play
    fi
    find_sound_server
    "$venv/bin/hearthside" models fetch >/dev/null
    "$venv/bin/hearthside" models fetch tiny en_US-ljspeech-medium en_US-john-medium en_GB-cori-high >/dev/null
}
