"""For a table that has lost the thread: what a question means, and what somebody said."""

from collections.abc import Mapping

from table.session.requests import Handler, Request
from table.session.session import Session
from table.session.topics import topic_asked


class Clarifying:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = host = session.host
        self.handlers: Mapping[str, Handler] = {
            "said_by": self.said_by,
            "ask_again": self.ask_again,
            "explain_question": self.explain_question,
            "explain_first": lambda request: host.say("about_first"),
            "start_with": self.start_with,
            "who_is_meant": lambda request: host.say("who_is_meant"),
        }

    def explain_question(self, request: Request) -> Request | None:
        """A word in the open question has been asked about."""
        if answer := topic_asked(self.host.options.game, request.text).answer:
            self.host.say("plain", text=answer)
            return request.taken_as("ask_again")
        return request.taken_as("help")

    def start_with(self, request: Request) -> Request | None:
        """Take back the choice of who begins. With nobody named, it is asked for again."""
        dialogue = self.session.dialogue
        assert dialogue.referee
        self.host.announcer.hush()
        dialogue.referee.rewind(len(dialogue.referee.history.steps) - 1)
        if "player" in request.slots:
            return request.taken_as("begin")
        dialogue.take_up()
        return None

    def ask_again(self, request: Request) -> None:
        """Say the line in its slot, if any, and then the open question. Its time starts afresh."""
        host = self.host
        if "line" in request.slots:
            host.say(request.slots["line"])
        if host.question:
            host.say("ask_hands_again" if host.question.kind == "hands" else "asking", text=host.question.text)
        host.clock.stir()

    def said_by(self, request: Request) -> Request | None:
        """A player's last words. A bare "pardon?" means them only if the host has said nothing since."""
        captions = [one for one in self.host.announcer.audiences[None].captions if one.kind != "chime"]
        earlier, story = captions if request.origin.typed else captions[:-1], self.session.sentences()
        if player := request.slots.get("player"):
            text = next((one.text for one in reversed(earlier) if one.who == player), "")
            self.host.say("they_said" if text else "they_said_nothing", player=player, text=text)
        elif "or" in request.slots and not (story and earlier and story[-1].rstrip(".!?") in earlier[-1].text):
            return request.taken_as("repeat")
        else:
            self.host.say("reading" if story else "no_story", text="".join(story[-1:]))
        return None
