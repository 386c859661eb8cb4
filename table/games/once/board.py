"""Once Upon a Time: the seats, the line, and any hands that are open."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from table.basics.errors import plain
from table.output.categories import COLOURS, SYMBOLS
from table.output.lines import words
from table.output.scene import Scene

Data = Mapping[str, Any]
INTERRUPT = "!"
LONGEST_LABEL = 12


@dataclass(frozen=True)
class Detail:
    line_rows: int
    category_words: bool
    every_ending: bool


DETAILS = (
    Detail(4, True, True),
    Detail(2, True, True),
    Detail(2, False, True),
    Detail(1, False, True),
    Detail(2, False, False),
    Detail(1, False, False),
)


@dataclass(frozen=True)
class OnceBoard:
    scene: Scene

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        """The most detailed board that fits."""
        for detail in DETAILS:
            rows = list(_rows(self.scene, detail, options.max_width))
            if len(rows) <= options.max_height:
                break
        for row in rows:
            row.truncate(options.max_width, overflow="ellipsis")
            yield row


def render(scene: Scene) -> RenderableType:
    return OnceBoard(scene)


def describe(scene: Scene) -> Iterator[str]:
    for name, view in scene.open_hands.items():
        cards = ", ".join(f"{card['name']} ({_kind(card)})" for card in view["hand"]) or words("once.board_no_cards")
        yield words("once.board_holds", player=name, cards=cards)
        if view["ending"]:
            yield words("once.board_ending", player=name, ending=view["ending"])


def _rows(scene: Scene, detail: Detail, width: int) -> Iterator[Text]:
    board = scene.board
    indent = min(LONGEST_LABEL, max(7, *(len(plain(name)) for name in ("", *scene.open_hands)))) + 1
    page = LabelledRows(width, indent)
    yield from page.flow(words("once.board_cards"), [_seat(seat, scene.turn) for seat in board["seats"]])
    if board["turned_up"]:
        yield from page.flow(words("once.board_drawn"), [_card(board["turned_up"])])
    else:
        yield from _line(page, board["line"], detail.line_rows)
    if board["winner"]:
        yield from page.prose(words("once.board_winner"), f"{board['winner']}: {board['winning_ending']}", "bold")
    for name in sorted(scene.open_hands, key=lambda name: detail is DETAILS[-1] and name != scene.turn):
        view = scene.open_hands[name]
        cards = [_card(card, detail.category_words) for card in view["hand"]]
        if view["hand"] or view["ending"]:
            yield from page.flow(name, cards or [Text(words("once.board_only_ending"), "dim")], "bold")
        if view["ending"] and (detail.every_ending or name == scene.turn):
            yield from page.prose("", f"“{view['ending']}”", "italic")
    if scene.open_hands and not detail.category_words:
        legend = [Text(f"{symbol} {category}", COLOURS[category]) for category, symbol in SYMBOLS.items()]
        yield from page.flow(words("once.board_key"), [*legend, Text(words("once.board_interrupt", kind=INTERRUPT))])


@dataclass(frozen=True)
class LabelledRows:
    """Rows with a label in the margin."""

    width: int
    indent: int

    def flow(self, label: str, pieces: Sequence[Text], style: str = "dim", gap: str = "  ") -> list[Text]:
        """No piece is broken across rows."""
        margin = Text(plain(label), style)
        margin.truncate(self.indent - 1, overflow="ellipsis", pad=True)
        rows = [Text.assemble(margin, " ")]
        for piece in pieces:
            if rows[-1].cell_len > self.indent:
                if rows[-1].cell_len + len(gap) + piece.cell_len > self.width:
                    rows.append(Text(" " * self.indent))
                else:
                    rows[-1].append(gap)
            rows[-1].append(piece)
        return rows

    def prose(self, label: str, text: str, style: str) -> list[Text]:
        return self.flow(label, [Text(word, style) for word in plain(text).split()], gap=" ")


def _line(page: LabelledRows, line: Sequence[Data], most_rows: int) -> list[Text]:
    """The newest cards that fit, after a count of the earlier ones."""
    cards = [_card({**card, "interrupt": card["how"] != "told"}, played=True) for card in line]
    rows = page.flow(words("once.board_line"), cards or [Text(words("once.board_no_line"), "dim")])
    for hidden in range(max(1, len(cards) - most_rows * page.width // 12), len(cards)):
        if len(rows) <= most_rows:
            break
        rows = page.flow(words("once.board_line"), [Text(f"+{hidden}", "dim"), *cards[hidden:]])
    return rows


def _seat(seat: Data, turn: str | None) -> Text:
    text = words(
        "once.board_paper" if seat["paper"] else "once.board_seat", player=plain(seat["name"]), cards=seat["cards"]
    )
    return Text(f"▶ {text}", "bold") if seat["name"] == turn else Text(text)


def _card(card: Data, category_word: bool = True, played: bool = False) -> Text:
    category = str(card["category"])
    text = Text(f"{SYMBOLS[category]} ", COLOURS[category])
    text.append(plain(card["name"]), "bold")
    if card["interrupt"] and (played or not category_word):
        text.append(INTERRUPT)
    return text.append(f" ({category if played else _kind(card)})") if category_word else text


def _kind(card: Data) -> str:
    return words("once.board_interrupt", kind=card["category"]) if card["interrupt"] else str(card["category"])
