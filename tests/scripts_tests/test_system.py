"""Setting up for the tests takes nothing off a desktop."""

import sys

import pytest

from tests.scripts_tests.machine import Machine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the virtual sound devices")

# Each stand-in meets a conflict, and settles it by removing something whenever the real one would.
REMOVES = {
    "apt-get": "case $* in *--no-remove* | update*) exit 100 ;; esac",
    "dnf": "case $* in *--allowerasing*) ;; *obsoletes=0*) exit 1 ;; esac",
    "pacman": "case $* in *--ask* | -R*) ;; *--noconfirm*) exit 1 ;; esac",
    "brew": '[ "$HOMEBREW_NO_INSTALL_CLEANUP$HOMEBREW_NO_AUTOREMOVE" != 11 ] || exit 1',
}
APT = """case $* in
    *--simulate*) printf 'Remv pipewire-audio [1]\\nInst libtdb1 (1)\\nInst pulseaudio (16)\\n' ;;
    download*) touch pulseaudio.deb ;;
esac"""
DPKG = """mkdir -p "$3/usr/bin" "$3/usr/lib/modules" && cd "$3/usr"
touch lib/libtdb.so.1 lib/modules/module-null-sink.so
printf '#!/bin/sh\\necho "$LD_LIBRARY_PATH $*"' >bin/pulseaudio && chmod +x bin/pulseaudio"""


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path)
    machine.add_python("python3", 12)
    (machine.venv / "bin").mkdir(parents=True)
    return machine


@pytest.mark.parametrize("installer", REMOVES)
def test_no_package_manager_may_remove_anything_or_is_asked_for_a_sound_server(machine, installer):
    machine.add(installer, f"{REMOVES[installer]}\ntouch removed")
    result = machine.run("scripts/test", "-q")
    assert result.returncode == 2 and "The tests need:" in result.stderr
    assert not (machine.clone / "removed").exists()
    assert "git" in machine.calls(installer)[-1] and "pulseaudio" not in machine.calls(installer)[-1]


def test_the_sound_server_is_unpacked_with_its_libraries_once_and_never_installed(machine):
    machine.add("apt-get", APT)
    machine.add("dpkg-deb", DPKG)
    assert machine.set_up("find_sound_server").returncode == 0
    simulation, download = machine.calls("apt-get")
    assert "--simulate" in simulation and download[1] == "download" and download[-2:] == ["pulseaudio", "libtdb1"]
    libraries = machine.venv.resolve() / "sound-server" / "usr" / "lib"
    assert machine.run(".venv/bin/pulseaudio", "-n").stdout == f"{libraries} --dl-search-path={libraries}/modules -n\n"
    assert machine.set_up("find_sound_server").returncode == 0 and not machine.calls("apt-get")


def test_without_apt_the_sound_server_comes_from_conda_forge_or_the_user_is_told(machine):
    machine.add("dnf", "")
    assert "install micromamba" in machine.set_up("find_sound_server").stderr and not machine.calls("dnf")
    machine.add("micromamba", 'mkdir -p "$5/bin" && cp "$0" "$5/bin/pulseaudio"')
    assert machine.set_up("find_sound_server").returncode == 0 and (machine.venv / "bin" / "pulseaudio").exists()
