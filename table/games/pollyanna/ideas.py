"""Help for a player who is stuck: a question that fits this room, or this trouble."""

from game.pollyanna import Trouble
from language.mentions.cast import cast_of
from language.pollyanna.places import usual_things
from table.games.pollyanna import wording
from table.games.pollyanna.context import PollyannaContext
from table.output.lines import templates, words
from table.session.prompts import Prompts


class Ideas:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context
        self.prompts = Prompts()

    def for_a_goblin(self) -> str:
        state = self.context.state
        fresh = {trouble.place for trouble in state.fresh_troubles}
        place = min(state.open_places, key=lambda place: (not state.in_danger(place.name), place.name in fresh)).name
        fillings = {
            "where": [wording.where(place)],
            "stake": [wording.the(stake.name) for stake in state.in_danger(place)],
            "thing": usual_things(self.context.reader.words(place)),
        }
        return self.prompts.next(templates("pollyanna.ideas_trouble"), fillings) or words("pollyanna.idea_any_trouble")

    def for_pollyanna(self, trouble: Trouble) -> str:
        context = self.context
        stakes = [wording.the(stake.name) for stake in context.state.in_danger(trouble.place)]
        fillings = {"where": [wording.where(trouble.place)], "stake": stakes, "thing": self._mischief(trouble)[:1]}
        return self.prompts.next(templates("pollyanna.ideas_glad"), fillings) or words("pollyanna.idea_any_gladness")

    def _mischief(self, trouble: Trouble) -> list[str]:
        """What the goblin brought or used, which is neither a stake nor one of the players."""
        reader, state = self.context.reader, self.context.state
        cast = cast_of(reader.english, [trouble.text], doers=False)
        ours = (trouble.place, "goblin", "Pollyanna", *state.players)
        named = (name for name in (*cast.people, *cast.things) if not any(own in name for own in ours))
        return [name for name in named if not reader.stakes_in(state.stakes, reader.words(name))]
