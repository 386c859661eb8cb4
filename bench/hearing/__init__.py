"""How well and how quickly the host hears. Run a part with `python -m bench.hearing.NAME --help`."""
