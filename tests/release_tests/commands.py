"""The commands and their flags, hidden ones too, from the parser that answers `hearthside COMMAND --help`."""

import argparse
from contextlib import suppress
from unittest import mock

from table.cli import main

WIDER = {None: (None, "?", "+", "*"), "?": ("?", "*"), "+": ("+", "*")}


def parser_of(words):
    with mock.patch.object(argparse.ArgumentParser, "print_help", autospec=True) as shown, suppress(SystemExit):
        main([*words, "--help"])
    return shown.call_args.args[0]


def commands(words=()):
    """{"deck print": {"--out": {...}, "argument 1": {...}}}"""
    arguments, below, position = {}, {}, 0
    for action in parser_of(words)._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name in action.choices:
                below |= commands((*words, name))
            continue
        position += not action.option_strings
        for name in action.option_strings or [f"argument {position}"]:
            arguments[name] = {
                "values": action.nargs,
                "choices": action.choices and sorted(action.choices),
                "required": action.required and action.nargs != "*",
                "repeats": isinstance(action, argparse._AppendAction),
            }
    return {" ".join(("hearthside", *words)): arguments} | below


def broken_commands(released, today):
    for command, arguments in released.items():
        if command not in today:
            yield f"{command} is gone"
            continue
        for name, now in today[command].items():
            if now["required"] and not arguments.get(name, {}).get("required"):
                yield f"{command} now requires {name}"
        for name, was in arguments.items():
            now = today[command].get(name)
            if now is None:
                yield f"{command} {name} is gone"
            elif now["values"] not in WIDER.get(was["values"], [was["values"]]) or was["repeats"] > now["repeats"]:
                yield f"{command} {name} takes another number of values"
            elif now["choices"] and not (was["choices"] and set(was["choices"]) <= set(now["choices"])):
                yield f"{command} {name} has fewer choices"
