"""Who is playing, from the answer to that question."""

from language.acts.details import BETWEEN_NAMES, as_a_name, listed_names, names_in
from language.acts.network import load_network
from language.text.disfluency import fluent

LIKELY_NAMES = 0.4


def read_names(text: str, typed: bool = False) -> tuple[str, ...]:
    """The names in "it's me Ada, Ben and Cy", in order. A name that is said twice is listed twice."""
    text = fluent(text)
    if not (network := load_network()):
        return listed_names(text) or listed_names(", ".join(map(as_a_name, text.split())))
    reading = network.read(text, "names", {})
    if named := names_in(text, reading.details, typed).get("names"):
        return tuple(named.split(BETWEEN_NAMES))
    return listed_names(text) if typed or reading.chances["names"] >= LIKELY_NAMES else ()
