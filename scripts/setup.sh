# What scripts/play and scripts/test share: system packages, a Python environment in .venv, and models.
# It is sourced with $root set. It prints only to standard error, and leaves standard input alone.

venv=$root/.venv

note() { printf '%s\n' "$*" >&2; }
fail() { note "hearthside: $*"; exit 2; }
have() { command -v "$1" >/dev/null 2>&1; }
have_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q "$1"; }

have_alsa_pulse() {
    for plugin in /usr/lib*/alsa-lib/libasound_module_pcm_pulse.so /usr/lib/*/alsa-lib/libasound_module_pcm_pulse.so; do
        [ -e "$plugin" ] && return 0
    done
    return 1
}

have_browser() {
    have chromium || have chromium-browser || have google-chrome || [ -d "/Applications/Google Chrome.app" ]
}

# The newest Python often has no wheels yet for the recognisers, so the proven ones come first.
find_python() {
    for python in python3.12 python3.11 python3.13 python3 python3.14; do
        if "$python" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return 0
        fi
    done
    return 1
}

# Add to $missing the right one of a package's names: for apt, dnf, pacman and Homebrew. "-" is none.
lacks() {
    case $installer in
        apt-get) name=$1 ;;
        dnf) name=$2 ;;
        pacman) name=$3 ;;
        brew) name=$4 ;;
        *) name=$3 ;;
    esac
    [ "$name" = - ] || missing="$missing $name"
}

find_missing() {
    missing=
    find_python || lacks "python3 python3-venv" python3.12 python python@3.12
    if [ "$(uname)" = Linux ]; then
        have_library libportaudio.so.2 || lacks libportaudio2 portaudio portaudio -
        have_library libespeak-ng.so.1 || lacks espeak-ng espeak-ng espeak-ng -
        have_library libatomic.so.1 || lacks libatomic1 libatomic gcc-libs -
        have_alsa_pulse || lacks libasound2-plugins alsa-plugins-pulseaudio alsa-plugins -
        have pactl || lacks pulseaudio-utils pulseaudio-utils libpulse -
    fi
    [ "$1" = test ] || return 0
    have espeak-ng || lacks espeak-ng espeak-ng espeak-ng espeak-ng
    have git || lacks git git git git
    have_browser || lacks chromium chromium chromium google-chrome
    [ "$(uname)" = Linux ] || return 0
    have pulseaudio || lacks pulseaudio pulseaudio pulseaudio -
    have strace || lacks strace strace strace -
}

agreed() {
    [ "$(id -u)" = 0 ] && return 0
    (: </dev/tty) 2>/dev/null || return 1
    printf 'Hearthside needs%s. Install with %s? [Y/n] ' "$missing" "$installer" >&2
    read -r answer </dev/tty || return 1
    case $answer in "" | [Yy]*) return 0 ;; *) return 1 ;; esac
}

# Succeeds if nothing is missing afterwards.
install_system_packages() {
    installer=
    for candidate in apt-get dnf pacman brew; do
        have "$candidate" && installer=$candidate && break
    done
    find_missing "$1"
    [ -n "$missing" ] || return 0
    if [ -n "$installer" ] && agreed; then
        note "Installing$missing."
        sudo=
        [ "$(id -u)" = 0 ] || sudo=sudo
        # shellcheck disable=SC2086  # $missing is a list.
        case $installer in
            apt-get)
                $sudo apt-get update -qq || true # One dead source should not stop the others.
                $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
                ;;
            dnf) $sudo dnf install -y $missing ;;
            pacman) $sudo pacman -S --needed --noconfirm $missing ;;
            brew) brew install $missing ;;
        esac </dev/null >&2
        find_missing "$1"
    fi
    [ -z "$missing" ]
}

make_environment() {
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        find_python || fail "Python 3.11 or newer is needed, with its venv module. Get it from python.org, then run this again."
        "$python" -m venv --clear "$venv" >&2 || fail "Could not make $venv. Check that the folder can be written to."
    fi
    note "Installing Python packages into $venv. This takes a minute or two, once."
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root$1" </dev/null >&2 ||
        fail "The Python packages did not install. Check the internet connection, and run this again."
}

# Each step leaves a mark, and is done again only if what it depends on has changed.
fingerprint=$({ printf '%s' "$root"; cat "$root/pyproject.toml" "$root/scripts/setup.sh"; } | cksum)
is_done() { [ -x "$venv/bin/python" ] && [ "$(cat "$venv/.done-$1" 2>/dev/null)" = "$fingerprint" ]; }
mark_done() { printf '%s' "$fingerprint" >"$venv/.done-$1"; }

set_up_for_play() {
    # The game goes on without sound, by typing and captions, so a refusal is not asked about again.
    if ! is_done play; then
        install_system_packages play || note "Sound may not work until you install:$missing."
        make_environment ""
        mark_done play
    fi
    if ! is_done models; then
        "$venv/bin/hearthside" models fetch </dev/null >/dev/null && mark_done models
    fi
    return 0
}

set_up_for_tests() {
    install_system_packages test || fail "The tests need:$missing. Install them, and run this again."
    if ! is_done test; then
        make_environment "[dev,piper]"
        mark_done test
        mark_done play
    fi
    "$venv/bin/hearthside" models fetch >/dev/null
    "$venv/bin/hearthside" models fetch tiny en_US-ljspeech-medium en_US-john-medium en_GB-cori-high >/dev/null
}
