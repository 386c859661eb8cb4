"""`hearthside models`: what is on this machine, and fetching the rest before going offline."""

import argparse

from table.basics.errors import plain
from voice import Listed, fetch_model, list_models, models_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "fetch"), default="list")
    parser.add_argument("names", nargs="*", metavar="NAME", help="which to fetch; by default, those that a game needs")


def run(args: argparse.Namespace) -> int:
    if args.action == "fetch":
        for name in args.names or [model.name for model in list_models() if model.needed]:
            print(plain(f"{name}: {fetch_model(name)}"))
        return 0
    models = list_models(thorough=True)
    width = max(len(model.name) for model in models)
    for model in models:
        print(f"{plain(model.name):{width}}  {_state(model):12}  {model.purpose}".rstrip())
    print(plain(f'Kept in {models_folder()}. "hearthside models fetch NAME" fetches or mends one.'))
    return 0


def _state(model: Listed) -> str:
    if model.path is None:
        return "not fetched"
    return "damaged" if model.damaged else f"{model.size / 1e6:.0f} MB"
