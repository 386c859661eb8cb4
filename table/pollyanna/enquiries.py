"""Questions about the cards and tokens, and the nudge for a player who is stuck."""

from game.pollyanna import Phase, Place
from language import pollyanna as speech
from table.lines import counted, listed
from table.pollyanna import wording
from table.pollyanna.opening import Opening
from table.pollyanna.raid import Raid
from table.talk import Request

MOST_NOTES = 6


class Enquiries:
    def __init__(self, raid: Raid, opening: Opening) -> None:
        self.raid = raid
        self.opening = opening
        self._nudged_at = -1

    def whats_in(self, request: Request) -> None:
        raid, state, asked = self.raid, self.raid.state, request.slots.get("place", "")
        words = raid.reader.words(asked)
        staked = (stake.place for stake in raid.reader.stakes_in(state.stakes, words))
        if place := state.place(speech.known_place(raid.reader, state, words) or next(staked, "")):
            self._read_card(place)
        else:
            raid.say(
                "no_card" if state.places else "no_cards", place=asked, places=wording.the_places(state.places, "and")
            )

    def _read_card(self, place: Place) -> None:
        raid, state = self.raid, self.raid.state
        raid.say(
            "card",
            place=place.name,
            distance=wording.distance(place),
            tokens=counted(state.tokens_on(place.name), "token"),
        )
        if steps := [step for step in place.path if step != speech.PLAIN_STEP]:
            raid.say("card_path", path=listed(steps))
        for stake in (stake for stake in state.stakes if stake.place == place.name):
            raid.say("card_safe" if stake.safe else "card_danger", stake=stake.name, verb=wording.verb(stake.name))
        notes = [n for t in state.troubles if t.place == place.name for n in (t.note, *(a.note for a in t.answers))]
        if notes:
            raid.say("card_facts", notes="; ".join(notes[-MOST_NOTES:]))

    def tokens(self, request: Request) -> None:
        """The microphone cannot tell who "I" is, so it gets everyone's count."""
        state, role = self.raid.state, request.slots.get("role")
        player = {"pollyanna": state.pollyanna, "chief": state.chief}.get(role or "") or request.slots.get("player")
        player = player or (None if role else request.seat)
        if player in state.players:
            self.raid.say("holds", player=player, tokens=counted(state.tokens(player), "token"))
        else:
            self.raid.say("all_hold", tokens=wording.tokens(state))

    def in_danger(self, request: Request) -> None:
        raid, state = self.raid, self.raid.state
        if not state.in_danger():
            raid.say("none_in_danger" if state.stakes else "no_stakes")
            return
        raid.say("in_danger", stakes=listed(f"the {s.name} {wording.where(s.place)}" for s in state.in_danger()))
        if safe := [stake for stake in state.stakes if stake.safe]:
            raid.say("safe", stakes=wording.the_stakes(safe))

    def troubles(self, request: Request) -> None:
        raid, state = self.raid, self.raid.state
        if not state.tokens_on():
            raid.say("none_standing")
        for place in state.places:
            if notes := [trouble.note for trouble in state.troubles if trouble.token and trouble.place == place.name]:
                raid.say("standing", where=wording.where(place.name).capitalize(), notes="; ".join(notes[-MOST_NOTES:]))

    def places(self, request: Request) -> None:
        raid, state = self.raid, self.raid.state
        if state.phase is Phase.TROUBLE:
            raid.say("open_places", places=wording.wherever(state.open_places))
        else:
            raid.say("all_places" if state.places else "no_cards", places=wording.the_places(state.places, "and"))

    def idea(self, request: Request) -> None:
        if player := self.raid.state.turn:
            self._nudge(player)

    def nudge_if_stuck(self) -> None:
        """Once for each step of the game. Silence never costs anything."""
        host, player = self.raid.host, self.raid.state.turn
        if player is None or host.options.stuck is None or self._nudged_at == host.number:
            return
        if host.clock.silent_for(host.wait_for([player], host.options.stuck)):
            self._nudged_at = host.number
            host.log.write("stuck", player=player)
            host.voice.new_reply()
            self._nudge(player)

    def _nudge(self, player: str) -> None:
        raid, state = self.raid, self.raid.state
        if raid.waiting and raid.host.question:
            raid.say("nudge", question=raid.host.question.text)
        elif state.phase in (Phase.FRAMING, Phase.STAKES):
            key = {"time": "nudge_frame", "stake": "nudge_stake"}.get(self.opening.wanted, "nudge")
            raid.say(key, player=player, question=self.opening.question)
        elif state.phase is Phase.TROUBLE:
            fresh = {trouble.place for trouble in state.fresh_troubles}
            place = min(state.open_places, key=lambda p: (not state.in_danger(p.name), p.name in fresh))
            things = wording.the_stakes(state.in_danger(place.name))
            raid.say(
                "nudge_trouble" if things else "nudge_room",
                player=player,
                where=wording.where(place.name),
                things=things,
            )
        elif free := [trouble for trouble in state.troubles if trouble.token and state.is_free(trouble)]:
            trouble = max(free, key=lambda trouble: (bool(state.in_danger(trouble.place)), trouble.round))
            raid.say("nudge_gladness", player=player, where=wording.where(trouble.place), note=trouble.note)
        else:
            raid.say("nudge_finish", player=player)
