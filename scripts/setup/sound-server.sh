# PulseAudio's server, for the tests' virtual devices. Installed, it would displace a desktop's PipeWire, so it is
# unpacked into .venv, where the system never sees it.

unpack_debian_server() (
    mkdir -p "$server/packages" && cd "$server/packages" || exit 1
    needed=$(LC_ALL=C apt-get install --simulate --no-install-recommends pulseaudio | awk '$1 == "Inst" && $2 ~ /^lib/ { print $2 }')
    # shellcheck disable=SC2086  # $needed is a list.
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" pulseaudio $needed || exit 1
    for package in *.deb; do
        dpkg-deb --extract "$package" "$server" || exit 1
    done
    cat >"$server/start" <<'END'
#!/bin/sh
server=$(dirname "$(readlink -f "$0")")
modules=$(dirname "$(find "$server" -name module-null-sink.so)")
LD_LIBRARY_PATH=$(find "$server" -name 'lib*.so*' -printf '%h\n' | sort -u | paste -sd:) \
    exec "$server/usr/bin/pulseaudio" --dl-search-path="$modules" "$@"
END
    chmod +x "$server/start"
)

unpack_conda_server() {
    rm -rf "$server"
    micromamba create --yes --quiet --prefix "$server" --channel conda-forge pulseaudio-daemon &&
        ln -s bin/pulseaudio "$server/start"
}

find_sound_server() {
    if [ "$(uname)" != Linux ] || have pulseaudio || "$venv/bin/pulseaudio" --version >/dev/null 2>&1; then
        return 0
    fi
    server=$venv/sound-server
    note "Unpacking a sound server for the tests into $server. The system's sound is left as it is."
    rm -rf "$server"
    { { have apt-get && unpack_debian_server; } || { have micromamba && unpack_conda_server; }; } </dev/null >&2 ||
        fail "Could not fetch PulseAudio's server. Run \"sudo apt-get update\" or, without apt, install micromamba. Then run this again."
    ln -sf ../sound-server/start "$venv/bin/pulseaudio"
}
