"""Help for a storyteller who is stuck: a question that grows from the story and, in private, from her cards."""

from language import load_english
from language.mentions.cast import Cast, cast_of
from table.basics.options import Hands
from table.games.once.book import sentences
from table.games.once.context import OnceContext
from table.output.lines import several, templates
from table.session.prompts import Prompts


class Ideas:
    def __init__(self, context: OnceContext) -> None:
        self.context = context
        self.host = context.host
        self.prompts = Prompts()

    def offer(self) -> None:
        """What the table hears never depends on her hand."""
        player, told = self.context.tale.storyteller, sentences(self.context.referee.history)
        cast = cast_of(load_english(), told)
        if question := self._about_the_story(cast, bool(told)):
            self.host.say("once.idea", question=question)
        if self.host.options.hands is Hands.PRIVATE and (question := self._about_her_cards(cast, player)):
            self.host.confide(player, "once.idea", question=question)

    def _about_the_story(self, cast: Cast, begun: bool) -> str | None:
        fillings = {
            "who": cast.people[:2],
            "thing": cast.things[:2],
            "where": cast.places[:1],
        }
        particular = self.prompts.next(templates("once.ideas"), fillings)
        return particular or self.prompts.next(templates("once.ideas_general" if begun else "once.ideas_opening"), {})

    def _about_her_cards(self, cast: Cast, player: str) -> str | None:
        hand = self.context.view(player).hand
        ways = [template for card in hand for template in templates(f"once.ideas_{card.category.lower()}")]
        fillings = {str(card.category).lower(): [c.name for c in hand if c.category == card.category] for card in hand}
        return self.prompts.next(ways, {**fillings, "who": cast.people[:1] or several("once.somebody")})
