"""Questions about the cards and tokens, and the nudge for a player who is stuck."""

from game.pollyanna import Phase, Place
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna import opening, rulings, wording
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.ideas import Ideas
from table.games.pollyanna.steps import REST
from table.output.lines import counted, has_line, listed
from table.session.permissions import could_be
from table.session.requests import Handler, Request

MOST_NOTES = 6


class Enquiries:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context
        self.ideas = Ideas(context)
        self._nudged_at = -1
        self._hinted_in = 0
        self.handlers: dict[str, Handler] = {
            enquiry.__name__: enquiry
            for enquiry in (self.whats_in, self.tokens, self.in_danger, self.troubles, self.places, self.idea)
        }
        self.handlers |= {"whose_turn": self.whose_turn, "what_happened": self.what_happened, "progress": self.progress}

    def whose_turn(self, request: Request) -> None:
        context, state = self.context, self.context.state
        places = wording.where_trouble_can_go(state) if state.phase is Phase.TROUBLE else ""
        context.say(f"status_{state.phase}", player=state.turn, places=places)
        if state.turn not in (None, state.pollyanna):
            context.say("roles", pollyanna=state.pollyanna, chief=state.chief)

    def what_happened(self, request: Request) -> None:
        context, move = self.context, self.context.last_move
        if isinstance(move, m.Declare | m.Overrule) or context.awaited.refused:
            rulings.explain(context)
            return
        if move and has_line(f"pollyanna.why_{move.kind}"):
            context.say(
                f"why_{move.kind}", player=move.player, note=getattr(move, "note", ""), name=getattr(move, "name", "")
            )
        self.whose_turn(request)

    def whats_in(self, request: Request) -> None:
        context, state, asked = self.context, self.context.state, request.slots.get("place", "")
        words = context.reader.words(asked)
        staked = (stake.place for stake in context.reader.stakes_in(state.stakes, words))
        if place := state.place(speech.known_place(context.reader, state, words) or next(staked, "")):
            self._read_card(place)
        else:
            context.say(
                "no_card" if state.places else "no_cards", place=asked, places=wording.the_places(state.places, "and")
            )

    def _read_card(self, place: Place) -> None:
        context, state = self.context, self.context.state
        context.say(
            "card",
            place=place.name,
            distance=wording.distance(place),
            tokens=counted(state.tokens_on(place.name), "token"),
        )
        if steps := [step for step in place.path if step != speech.PLAIN_STEP]:
            context.say("card_path", path=listed(steps))
        for stake in (stake for stake in state.stakes if stake.place == place.name):
            context.say("card_safe" if stake.safe else "card_danger", stake=stake.name, verb=wording.verb(stake.name))
        notes = [n for t in state.troubles if t.place == place.name for n in (t.note, *(a.note for a in t.answers))]
        if notes:
            context.say("card_facts", notes="; ".join(notes[-MOST_NOTES:]))

    def tokens(self, request: Request) -> None:
        """If the voice does not tell who "I" is, everyone's count is given."""
        state, role = self.context.state, request.slots.get("role")
        player = {"pollyanna": state.pollyanna, "chief": state.chief}.get(role or "") or request.slots.get("player")
        player = player or (None if role else request.player)
        if player in state.players:
            self.context.say("holds", player=player, tokens=counted(state.tokens(player), "token"))
        else:
            self.context.say("all_hold", tokens=wording.tokens(state))

    def in_danger(self, request: Request) -> None:
        context, state = self.context, self.context.state
        if not state.in_danger():
            context.say("none_in_danger" if state.stakes else "no_stakes")
            return
        context.say(
            "in_danger", stakes=listed(f"{wording.the(s.name)} {wording.where(s.place)}" for s in state.in_danger())
        )
        if safe := [stake for stake in state.stakes if stake.safe]:
            context.say("safe", stakes=wording.the_stakes(safe))

    def progress(self, request: Request) -> None:
        state = self.context.state
        self.context.say("progress", round=state.round, rounds=state.rounds)
        self.in_danger(request)
        if state.last_round and state.phase is Phase.GLADNESS:
            self.context.say("ends_on_done", player=state.pollyanna)

    def troubles(self, request: Request) -> None:
        context, state = self.context, self.context.state
        if not state.tokens_on():
            context.say("none_standing")
        for place in state.places:
            if notes := [trouble.note for trouble in state.troubles if trouble.token and trouble.place == place.name]:
                context.say(
                    "standing", where=wording.where(place.name).capitalize(), notes="; ".join(notes[-MOST_NOTES:])
                )

    def places(self, request: Request) -> None:
        context, state = self.context, self.context.state
        if state.phase in (Phase.FRAMING, Phase.STAKES) and not request.tapped:
            context.say("any_room")
            return
        if state.phase is Phase.TROUBLE:
            context.say("open_places", places=wording.wherever(state.open_places))
        elif request.reading and state.setting:
            context.say("framed", where=wording.where(state.setting.place))
        if state.phase is not Phase.TROUBLE:
            context.say("all_places" if state.places else "no_cards", places=wording.the_places(state.places, "and"))

    def idea(self, request: Request) -> None:
        if player := self.context.state.turn:
            self._nudge(player)

    def out_of_ideas(self, request: Request) -> None:
        state = self.context.state
        if state.phase in (Phase.STAKES, Phase.TROUBLE) and could_be(request.origin, *state.on_turn):
            self.idea(request)
            self.context.say("or_pass")

    def how_to_declare(self, said: Request) -> None:
        """Aloud, it is said once a round."""
        context, state = self.context, self.context.state
        musing = said.act == REST
        if said.origin.seat or (
            self._hinted_in != state.round and not (state.has_declared or musing) and len(context.words(said)) > 4
        ):
            self._hinted_in = state.round
            context.say("how_to_declare", player=state.pollyanna)

    def nudge_if_stuck(self) -> None:
        """Once for each step of the game. Silence never costs anything."""
        host, player = self.context.host, self.context.state.turn
        if player is None or host.options.stuck is None or self._nudged_at == host.number:
            return
        if host.clock.silent_for(host.wait_for([player], host.options.stuck)):
            self._nudged_at = host.number
            host.log.write("stuck", player=player)
            host.announcer.new_reply()
            self._nudge(player)

    def _nudge(self, player: str) -> None:
        context, state = self.context, self.context.state
        if context.follow_up:
            context.say("nudge", question=context.follow_up.text)
        elif state.phase in (Phase.FRAMING, Phase.STAKES):
            key = {"time": "nudge_frame", "stake": "nudge_stake"}.get(context.awaited.draft.wanted(state), "nudge")
            context.say(key, player=player, question=opening.question(context))
        elif state.phase is Phase.TROUBLE:
            context.say("nudge_idea", player=player, question=self.ideas.for_a_goblin())
        elif free := [trouble for trouble in state.troubles if trouble.token and state.is_free(trouble)]:
            trouble = max(free, key=lambda trouble: (bool(state.in_danger(trouble.place)), trouble.round))
            context.say("nudge_idea", player=player, question=self.ideas.for_pollyanna(trouble))
        else:
            context.say("nudge_finish", player=player)
