"""Each category's colour and symbol."""

COLOURS = {
    "Character": "yellow",
    "Thing": "green",
    "Place": "dark_orange",
    "Aspect": "dodger_blue1",
    "Event": "medium_orchid",
}
SYMBOLS = {"Character": "●", "Thing": "■", "Place": "▲", "Aspect": "◆", "Event": "★"}
