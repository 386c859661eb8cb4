"""The scene and the stakes. The host asks one thing at a time, and takes as many answers as it is given."""

from dataclasses import replace

from game.pollyanna import MAX_STEPS, Phase, Stake
from game.pollyanna import moves as m
from language import pollyanna as speech
from language.pollyanna import Framing, Staking
from table.games.pollyanna.context import PollyannaContext, Said
from table.output.lines import words
from table.session.requests import Question

SHORT_ANSWER = 6


class Opening:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context
        self.forget()

    def forget(self) -> None:
        self.framing = Framing()
        self.staking = Staking()
        self._told: list[str] = []

    @property
    def wanted(self) -> str:
        """What the host has yet to hear."""
        if self.context.state.phase is Phase.STAKES:
            return "stake" if not self.staking.name else "place" if not self.staking.place else "path"
        scene = self.framing
        if not (scene.season or scene.hour or (scene.place and not scene.doing and len(self._told) > 1)):
            return "time"
        if not scene.place:
            return (
                "room"
                if scene.doing or (scene.season and scene.hour) or len(self._told) > 1
                else "hour"
                if scene.season
                else "season"
            )
        return "doing"

    @property
    def slots(self) -> dict[str, object]:
        state = self.context.state
        home = state.places[0].name if state.places else ""
        return {"player": state.turn, "stake": self.staking.name, "place": self.staking.place, "home": home}

    @property
    def question(self) -> str:
        return words(f"pollyanna.ask_{self.wanted}", **self.slots)

    def ask(self) -> None:
        text = self.context.say(f"ask_{self.wanted}", **self.slots)
        self.context.host.ask(Question(text, players=(self.context.state.turn or "",)))

    def frame(self, said: Said) -> None:
        old, wanted, new = self.framing, self.wanted, speech.read_framing(said.words)
        if new == Framing() or (wanted == "doing" and not new.doing and not speech.is_only_time(said.words)):
            new = self._as_asked(said, wanted, new)
        self._told.append(said.text)
        keep_place = old.place and wanted == "doing" and not speech.has_second_thoughts(said.words)
        place = old.place if keep_place else new.place or old.place
        self.framing = scene = Framing(old.season or new.season, old.hour or new.hour, place, new.doing or old.doing)
        if scene.place and scene.doing and (scene.season or scene.hour or len(self._told) > 1):
            self.close_frame(said)
        else:
            self.ask()

    @staticmethod
    def _as_asked(said: Said, wanted: str, heard: Framing) -> Framing:
        """Words that no list knows are taken as the answer to the question."""
        text = speech.written(said.words)
        if wanted == "doing":
            return heard if speech.has_second_thoughts(said.words) and heard.place else replace(heard, doing=text)
        if len(said.words) > SHORT_ANSWER or speech.is_about_something_else(said.words):
            return heard
        if wanted == "room":
            return Framing(place=speech.bare_name(said.words))
        return Framing(hour=text) if wanted == "hour" else Framing(season=text)

    def close_frame(self, said: Said | None = None) -> None:
        scene, text = self.framing, self._text()
        self.forget()
        self.context.make(
            m.Frame(self.context.state.pollyanna, text, scene.season, scene.hour, scene.place, scene.doing), said
        )

    def skips_to_stake(self, said: Said) -> bool:
        """Whether the chief has gone ahead, although the scene still lacks something."""
        state = self.context.state
        if not self.framing.place or said.seat not in (None, state.chief):
            return False
        return said.seat == state.chief or speech.opens_with_a_stake(said.words)

    def stake(self, said: Said) -> None:
        context, state, draft = self.context, self.context.state, self.staking
        heard = speech.read_staking(context.reader, state, said.words)
        afresh = (
            heard.name
            and (heard.place or speech.has_second_thoughts(said.words))
            and speech.opens_with_a_stake(said.words)
        )
        if draft.name and not afresh:
            heard = speech.read_staking(context.reader, state, said.words, self.wanted)
        if heard == Staking():
            self.ask()
            return
        self._told.append(said.text)
        rooms = (name for name in (heard.place, draft.place) if speech.is_room(context.reader.words(name)))
        place = next(rooms, heard.place or draft.place)
        self._offer(Staking(heard.name or draft.name, place, heard.path or draft.path), said)

    def _offer(self, draft: Staking, said: Said) -> None:
        context, state = self.context, self.context.state
        self.staking = draft
        if draft.name and state.stake(draft.name):
            self.forget()
            context.say("stake_named_already", stake=draft.name)
        elif len(draft.path) > MAX_STEPS and not state.place(draft.place):
            self.staking = replace(draft, path=())
            context.say("too_many_steps", steps=len(draft.path))
        elif draft.name and draft.place and (draft.path or state.place(draft.place)):
            text = self._text()
            self.forget()
            context.make(m.NameStake(state.turn or "", text, draft.name, draft.place, draft.path), said)
        else:
            self.ask()

    def _text(self) -> str:
        return " ".join(text if text.endswith((".", "!", "?", ",")) else f"{text}." for text in self._told)

    def afterthought(self, said: Said) -> bool:
        """More of the scene, or of the path, after the host took it for finished."""
        context, latest = self.context, self.context.latest
        if latest is None or self._told or said.seat not in (None, latest.move.player):
            return False
        move = latest.move
        if isinstance(move, m.Frame) and speech.goes_on_framing(said.words):
            more = speech.read_framing(said.words)
            place = more.place if more.place and speech.has_second_thoughts(said.words) else move.place
            context.take_back()
            timing = {"season": move.season or more.season, "hour": move.hour or more.hour}
            return context.make(replace(move, text=f"{move.text} {said.text}", place=place, **timing), said)
        if isinstance(move, m.NameStake) and (path := speech.only_path(said.words)):
            if len(context.state.places) == len(self._before_latest_places()):
                return True  # The room had a card and a path already.
            again = speech.has_second_thoughts(said.words) or path[0] in (*move.path, "a step")
            context.take_back()
            self._told = [move.text, said.text]
            self._offer(Staking(move.name, move.place, path if again else move.path + path), said)
            return True
        return False

    def _before_latest_places(self) -> tuple[object, ...]:
        return self.context.referee.history.steps[-2].state.places

    def is_change(self, said: Said) -> bool:
        state = self.context.state
        if not state.stakes or state.troubles or said.seat not in (None, state.pollyanna):
            return False
        return bool(said.seat) or (not self._told and speech.is_change(self.context.reader, state, said.words))

    def change(self, said: Said, stake: Stake | None = None) -> None:
        context, state = self.context, self.context.state
        if not stake and speech.only_wants_change(said.words):
            self._ask_change()
            return
        found, new = speech.read_change(context.reader, state, said.words, stake)
        move = m.ChangeStake(state.pollyanna, found.name, said.text, new.name, new.place, new.path)
        if not new.place or new.path or state.place(new.place) or found.change:
            context.make(move, said)
            return

        def by_path(answer: Said) -> bool:
            path = speech.only_path(answer.words)
            if path:
                context.make(replace(move, path=path), said)
            return bool(path)

        old = state.place(found.place)
        unchanged = replace(move, path=(old.path if old else ()) or ("a step",))
        text = context.say("ask_path", home=state.places[0].name, place=new.place)
        context.ask(text, state.pollyanna, (), {}, by_path, lambda: context.make(unchanged))

    def _ask_change(self) -> None:
        def by_words(answer: Said) -> bool:
            self.change(answer, speech.read_change(self.context.reader, self.context.state, answer.words)[0])
            return True

        player = self.context.state.pollyanna
        self.context.ask(
            self.context.say("ask_change", player=player), player, (), {"no": lambda _: self.context.prompt()}, by_words
        )
