# The Python environment in .venv, made with a Python that every dependency has wheels for.

supported=$(sed -n 's/^requires-python = ">=3\.\([0-9]*\),<3\.\([0-9]*\)".*/\1 \2/p' "$root/pyproject.toml")
oldest_minor=${supported% *}
newest_minor=$((${supported#* } - 1))
newest_minor_on_intel_mac=13 # The last that onnxruntime was built for there.
[ "$(uname -sm)" != "Darwin x86_64" ] || newest_minor=$newest_minor_on_intel_mac

# suits PYTHON: whether it is supported. It prints its own program, which outlives any environment that it is in.
suits() {
    "$1" -I -c "
import ensurepip, sys, sysconfig
usual = sys.implementation.name == 'cpython' and sys.maxsize > 2**32 and not sysconfig.get_config_var('Py_GIL_DISABLED')
if not (usual and (3, $oldest_minor) <= sys.version_info[:2] <= (3, $newest_minor)):
    sys.exit(1)
print(sys._base_executable)" 2>/dev/null
}

# Sets $python: the one in HEARTHSIDE_PYTHON, else the machine's own, else the newest.
find_python() {
    if [ -n "${HEARTHSIDE_PYTHON-}" ]; then
        python=$(suits "$HEARTHSIDE_PYTHON") ||
            fail "HEARTHSIDE_PYTHON is $HEARTHSIDE_PYTHON. Name a Python from 3.$oldest_minor to 3.$newest_minor, with its venv module."
        return 0
    fi
    python=$(suits python3) && return 0
    minor=$newest_minor
    while [ "$minor" -ge "$oldest_minor" ]; do
        python=$(suits "python3.$minor") && return 0
        minor=$((minor - 1))
    done
    return 1
}

environment_suits() {
    suits "$venv/bin/python" >/dev/null &&
        { [ -z "${HEARTHSIDE_PYTHON-}" ] || [ "$("$HEARTHSIDE_PYTHON" -V 2>&1)" = "$("$venv/bin/python" -V)" ]; }
}

# An upgrade of the system can take away an environment's Python, or put another under it that sees no packages.
environment_is_whole() {
    [ -x "$venv/bin/hearthside" ] && environment_suits && "$venv/bin/python" -I -c "
import importlib.metadata as installed, re, table
for requirement in installed.requires('hearthside') or ():
    ';' in requirement or installed.distribution(re.match(r'[\w.-]+', requirement)[0])" 2>/dev/null
}

# make_environment EXTRAS. One that works is only added to, so a failure here takes nothing away.
make_environment() {
    # pip is run as a program, which fails, as every other would, if the clone has been moved.
    if ! { environment_suits && "$venv/bin/pip" --version >/dev/null 2>&1; }; then
        find_python ||
            fail "Python 3.$oldest_minor to 3.$newest_minor is needed, with its venv module. Get it from python.org, or with \"uv python install 3.$newest_minor\", then run this again."
        [ ! -e "$venv" ] || note "Replacing $venv, which is broken or has the wrong Python."
        { rm -rf "$venv" && "$python" -m venv "$venv"; } >&2 || fail "Could not make $venv. Check that the folder can be written to."
    fi
    note "Installing Python packages into $venv. This takes a minute or two, once."
    # Most of the time would go on compiling modules that are never imported.
    "$venv/bin/pip" install --quiet --disable-pip-version-check --prefer-binary --no-compile --editable "$root$1" </dev/null >&2 ||
        fail "The Python packages did not install. Check the internet connection, and run this again."
}
