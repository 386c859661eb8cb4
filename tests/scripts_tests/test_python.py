"""Which Python scripts/play takes, and when it gives up on a .venv."""

import pytest

from tests.scripts_tests.machine import Machine


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize(
    ("system", "own", "chosen"),
    [("Linux x86_64", 12, 12), ("Linux x86_64", 10, 14), ("Darwin arm64", 15, 14), ("Darwin x86_64", 14, 13)],
)
def test_the_machines_own_python_is_taken_if_it_is_supported_and_else_the_newest_that_is(tmp_path, system, own, chosen):
    machine = Machine(tmp_path, system)
    machine.add_python("python3", own)
    for minor in range(10, 16):
        machine.add_python(f"python3.{minor}", minor)
    assert machine.play().stdout == f"Python 3.{chosen}.0\n"


def test_with_no_supported_python_the_range_is_named_and_nothing_is_deleted(machine):
    machine.add_python("python3", 15)
    machine.venv.mkdir()
    result = machine.play()
    assert result.returncode == 2 and "Python 3.11 to 3.14 is needed" in result.stderr and machine.venv.exists()


def test_a_python_can_be_chosen_but_not_an_unsupported_one(machine):
    for name, minor in (("python3", 12), ("mine", 13), ("newer", 15)):
        machine.add_python(name, minor)
    machine.play()
    assert "Name a Python from 3.11 to 3.14" in machine.play(HEARTHSIDE_PYTHON="newer").stderr
    assert machine.play(HEARTHSIDE_PYTHON="mine").stdout == "Python 3.13.0\n"


@pytest.mark.parametrize("fate", ["removed", "upgraded"])
def test_an_environment_whose_python_is_gone_or_too_new_is_replaced(machine, fate):
    machine.add_python("python3", 12)
    machine.add_python("python3.11", 11)
    machine.play()
    if fate == "removed":
        (machine.folder / "python3").unlink()
    else:
        machine.add_python("python3", 15)
    result = machine.play()
    assert result.stdout == "Python 3.11.0\n" and "Replacing" in result.stderr


def test_an_environment_that_works_is_left_alone_and_one_that_lacks_a_part_is_mended(machine):
    machine.add_python("python3", 12)
    machine.play()
    assert machine.play().stderr == "" and not machine.calls("pip")
    (machine.venv / "bin" / "hearthside").unlink()
    result = machine.play()
    assert result.returncode == 0 and "Replacing" not in result.stderr


def test_an_install_that_failed_is_tried_again(machine):
    machine.add_python("python3", 12)
    (machine.folder / "offline").touch()
    assert "Check the internet connection" in machine.play().stderr
    (machine.folder / "offline").unlink()
    assert machine.play().returncode == 0


def test_replacing_a_link_leaves_what_it_led_to(machine, tmp_path):
    machine.add_python("python3", 12)
    (kept := tmp_path / "elsewhere" / "kept").mkdir(parents=True)
    machine.venv.symlink_to(kept.parent)
    assert machine.play().returncode == 0 and kept.exists()
