# The system's packages. They are only ever added: where one conflicts with another, nothing is installed.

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
    environment_suits || find_python || lacks "python3 python3-venv" python3.13 python python@3.13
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
    if grep -qsx ID=debian /etc/os-release; then
        have chromium-headless-shell || lacks chromium-headless-shell - - -
    else
        have_browser || lacks chromium chromium chromium google-chrome
    fi
    [ "$(uname)" = Linux ] || return 0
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
                $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-remove --no-install-recommends $missing
                ;;
            dnf) $sudo dnf install -y --setopt=obsoletes=0 $missing ;;
            pacman) $sudo pacman -S --needed --noconfirm $missing ;; # Its answer to a conflict is no.
            brew) HOMEBREW_NO_INSTALL_CLEANUP=1 HOMEBREW_NO_AUTOREMOVE=1 brew install $missing ;;
        esac </dev/null >&2
        find_missing "$1"
    fi
    [ -z "$missing" ]
}
