"""The requests that a line comes to, in the order in which they are to be acted on."""

from dataclasses import replace

from language.pollyanna import joined
from table.session.requests import ASIDE, Request

Steps = tuple[Request, ...]
REREAD = "reread"
REST = "rest"
"""The act of words that are only a piece of a sentence."""
PASSED_OVER = "passed_over"
"""A follow-up's answer when play moves on without one."""
TAKE_BACK = Request("take_back_last")


def with_more(first: Request, second: Request, intent: str, /, **slots: str) -> Request:
    """Two pieces of one sentence."""
    reading = second.reading if first.act in (REST, ASIDE) else first.reading
    return replace(first, intent=intent, slots=slots, text=joined(first.text, second.text), reading=reading)


def anew(said: Request, intent: str, /, **slots: str) -> Request:
    """The same words, without whatever was made of them before."""
    return replace(said, intent=intent, slots=slots)
