"""A clone on a make-believe machine, whose PATH has only basic tools and the programs that a test puts there."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
BASICS = "awk cat chmod cksum cp dirname env find grep ln mkdir paste readlink rm sed sort touch"
PYTHON = """case $1 in
    -V) echo "Python 3.{minor}.0" ;;
    -m) mkdir -p "$3/bin" && ln -s "{path}" "$3/bin/python" && cp "{folder}/fake-pip" "$3/bin/pip" ;;
    -I) exec "{real}" -c "import ensurepip, sys; sys.version_info, sys._base_executable = (3, {minor}), '{path}'$3" ;;
esac"""
PIP = """[ "$1" = install ] || exit 0
[ ! -e "{folder}/offline" ] || exit 1
for program in hearthside pytest; do cp "{folder}/fake-program" "$(dirname "$0")/$program"; done"""


class Machine:
    """The user is root, and every system package is missing. Each call of a program is logged."""

    def __init__(self, folder, system="Linux x86_64"):
        self.folder, self.clone = folder / "bin", folder / "a clone"
        self.venv, self.log = self.clone / ".venv", folder / "log"
        self.folder.mkdir()
        self.log.touch()
        shutil.copytree(ROOT / "scripts", self.clone / "scripts")
        shutil.copy(ROOT / "pyproject.toml", self.clone)
        for name in BASICS.split():
            (self.folder / name).symlink_to(shutil.which(name))
        self.add("id", "echo 0")
        self.add("uname", f'[ $# = 0 ] && echo {system.split()[0]} || echo "{system}"')
        self.add("ldconfig", "")
        self.add("fake-pip", PIP.format(folder=self.folder))
        self.add("fake-program", '"$(dirname "$0")/python" -V')

    def add(self, name, script):
        (self.folder / name).write_text(f'#!/bin/sh\necho "${{0##*/}} $*" >>"{self.log}"\n{script}\n')
        (self.folder / name).chmod(0o755)

    def add_python(self, name, minor):
        self.add(name, PYTHON.format(minor=minor, path=self.folder / name, folder=self.folder, real=sys.executable))

    def run(self, *command, **env):
        self.log.write_text("")
        env |= {"PATH": str(self.folder), "PYTHONPATH": str(ROOT)}
        return subprocess.run(command, cwd=self.clone, env=env, capture_output=True, text=True)

    def play(self, **env):
        return self.run("scripts/play", "demo", **env)

    def set_up(self, step):
        return self.run("/bin/sh", "-euc", f"root=$PWD; . scripts/setup.sh; {step}")

    def calls(self, start):
        return [line.split() for line in self.log.read_text().splitlines() if line.startswith(start)]
