"""Taking note of what players say about themselves, whatever they were asked."""

from language.remarks import Remark
from table.session.requests import CHILDREN, Request
from table.session.session import Session

NEEDS = ("blind", "types_only", "deaf", "cannot_read", "young", "no_hands")
IMPLIED = {"deaf": "types_only", "cannot_read": "blind", "young": "cannot_read"}
"""One that goes without saying, beside the other."""
STRETCH = 3.0
SOMEBODY = "?"


class Noticing:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self._unplaced: list[tuple[str, str]] = []
        """Each need that was mentioned before the names were known, and the words."""

    def notice_plans(self, remark: Remark) -> None:
        """What set-up would otherwise ask, or offer."""
        host = self.host
        if remark.has("new") or remark.has("old_hands"):
            host.needs.new = remark.has("new")
        host.needs.lesson |= remark.affirms("teach_us")
        before_it_is_asked = host.options.hands is None and not (host.question and host.question.kind == "hands")
        if before_it_is_asked and "paper" in remark.ways_wanted() and not host.needs.paper:
            host.needs.paper = True
            host.say("noted_paper")

    def notice(self, remark: Remark, speaker: str | None, early: bool) -> bool:
        """Returns whether it told of a need. Once play has begun, it must be said of a player."""
        for need, text in self._unplaced:
            if player := Remark(text, remark.players).subject(need, None):
                self._unplaced = [pair for pair in self._unplaced if pair != (need, text)]
                self._provide(player, need)
        needs = [need for need in NEEDS if remark.affirms(need)]
        needs = [need for need in needs if early or remark.subject(need, speaker or SOMEBODY)]
        for need in needs:
            player = remark.subject(need, speaker)
            implied = IMPLIED.get(need) in needs and remark.subject(IMPLIED[need], speaker) == player
            if player is None:
                self._unplaced.append((need, remark.text))
            if (
                not (implied and need == "cannot_read")
                and self._provide(player, need, player == speaker)
                and not implied
            ):
                self.host.say(f"noted_{need}{'' if player else '_vague'}", player=player)
        typist = remark.subject("speaks_again", speaker)
        if typist and self.host.settings[typist].types_only:
            self.host.needs.drop(typist, "types_only")
            self.host.settings.change(typist, "types_only", False)
            self.host.say("noted_speaks_again", player=typist)
        return bool(needs)

    def _provide(self, player: str | None, need: str, of_oneself: bool = False) -> bool:
        """An age alone changes no rule. Nor is one who says that she herself cannot read taken for a child."""
        host = self.host
        if not host.needs.note(player, need):
            return False
        if need == "blind":
            host.announcer.talkative = True
        elif player and need in ("types_only", "young"):
            seat = host.settings[player]
            timers = seat.timers and max(seat.timers, STRETCH)
            host.settings.for_now(player, types_only=seat.types_only or need == "types_only", timers=timers)
        elif player and need == "cannot_read" and not of_oneself:
            host.settings.for_now(player, child=True)
        if handler := self.session.dialogue.handlers.get(CHILDREN):
            handler(Request(CHILDREN))
        return True
