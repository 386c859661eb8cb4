"""What a page may send, and the gesture that each message means."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from table.basics.errors import plain
from table.inputs import Adjust, Composing, Gesture, Tap, Typed
from table.output.lines import words

LONGEST_TEXT = 1000
LONGEST_MESSAGE = 8 * 1024
TOO_LONG = words("screens.too_long", most=LONGEST_TEXT)
UNREADABLE = words("screens.unreadable")

Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
Seconds = Annotated[float, Field(ge=0)]


class RefusedError(Exception):
    """A message that is not acted on. The text is for the player."""


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, allow_inf_nan=False)


class Hello(Message):
    """The first message. The table's screen on the host's own computer needs no token."""

    type: Literal["hello"]
    token: Text = ""


class Write(Message):
    type: Literal["say"]
    text: Text
    ago: Seconds = 0.0


class Press(Message):
    type: Literal["tap"]
    offer: Text
    number: int
    text: Text = ""
    ago: Seconds = 0.0


class Change(Message):
    type: Literal["adjust"]
    setting: Annotated[str, Field(max_length=40)]
    value: Text | float | bool | None


class Earbud(Message):
    type: Literal["earbud"]
    worn: bool


class Free(Message):
    """Give up one's own seat, or free one whose phone has gone."""

    type: Literal["free"]
    seat: Text


class Ping(Message):
    type: Literal["beat", "composing"]


class JoinRequest(Message):
    """The body of a request from the joining page."""

    code: Text
    seat: Text | None = None


Incoming = Hello | Write | Press | Change | Earbud | Free | Ping
INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


def read(raw: str | None) -> Incoming:
    if raw and len(raw) > LONGEST_MESSAGE:
        raise RefusedError(TOO_LONG)
    try:
        return INCOMING.validate_json(raw or "")
    except ValidationError as error:
        too_long = any(problem["type"] == "string_too_long" for problem in error.errors())
        raise RefusedError(TOO_LONG if too_long else UNREADABLE) from None


def gesture_of(message: Incoming, seat: str | None) -> Gesture | None:
    """The seat is the one that the connection's token opened, never one that the message names."""
    match message:
        case Write(text=text) if plain(text):
            return Typed(plain(text), seat, ago=message.ago)
        case Press(offer=offer, number=number, text=text):
            return Tap(offer, number, seat, plain(text), message.ago)
        case Change(setting=setting, value=value) if seat:
            return Adjust(seat, plain(setting), plain(value) if isinstance(value, str) else value)
        case Ping(type="composing"):
            return Composing(seat)
    return None
