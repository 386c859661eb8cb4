"""`hearthside models`: what is on this machine, and fetching the rest before going offline."""

import argparse

import voice
from table.basics.errors import plain
from voice import Listed, fetch_model, list_models, models_folder

FIT = '"fit" times this machine, and fetches the best recognisers that it can keep up with'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "fetch", "fit"), default="list", help=FIT)
    parser.add_argument("names", nargs="*", metavar="NAME", help="which to fetch; by default, those that a game needs")


def run(args: argparse.Namespace) -> int:
    if args.action == "fit":
        print(*(plain(str(folder)) for folder in voice.fetch_what_fits()), sep="\n")
        return 0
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
