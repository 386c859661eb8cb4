"""Following the story: its sentences, the cards that they play, and the ending."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.once import Element, Phase, moves
from language import Matcher, Mention, Sentence, load_english, says_ending
from table.games.once.book import sentences
from table.games.once.context import Latest, OnceContext
from table.games.once.hints import Hints
from table.games.once.unplayed import Unplayed
from table.output.scene import Mark
from table.session.permissions import is_a_stranger, speaker
from table.session.requests import WORDS, Request

REMEMBERED_ON_RESUME = 40

MOST_LIKELY = 5
MOST_SET_ASIDE = 2
WORDS_TRIED = 2
PLAINLY = 0.9


def with_reheard(sentences: Sequence[Sentence], early: Iterable[Mention]) -> Sequence[Sentence]:
    """A word that was flagged in mid-sentence, and then read as another, can still be claimed. It plays no card."""
    text = " ".join(sentence.text for sentence in sentences).casefold()
    found = {mention.card for sentence in sentences for mention in sentence.mentions}
    lost = [replace(m, important=False) for m in early if m.card not in found and m.words.casefold() not in text]
    return [*sentences[:-1], *(replace(last, mentions=(*last.mentions, *lost)) for last in sentences[-1:])]


class Listening:
    def __init__(self, context: OnceContext, hints: Hints) -> None:
        self.context = context
        self.host = context.host
        self.hints = hints
        self.unplayed = Unplayed(context)
        self.matcher = Matcher(context.deck, load_english(), context.tale.players)
        for text in sentences(context.referee.history)[-REMEMBERED_ON_RESUME:]:
            self.matcher.read(text)
        self.unfinished: Request | None = None
        """The stable words of a sentence that is still being said."""
        self.early: dict[str, Mention] = {}
        """Their mentions, which have been flagged already."""
        self._set_aside = 0

    def just_mentioned(self, sentences: int = 2) -> list[str]:
        """The latest few cards in this storyteller's words, whoever holds them."""
        tale = self.context.tale
        told = [element.card for sentence in tale.told[-sentences:] for element in sentence.elements]
        played = {one.card.name for one in tale.line}
        return [card for card in dict.fromkeys(reversed([*told, *self.early])) if card not in played][:MOST_LIKELY]

    def is_story(self, utterance: Request) -> bool:
        tale = self.context.tale
        if tale.phase is not Phase.TELLING or is_a_stranger(utterance.origin):
            return False
        if not utterance.origin.typed and self.host.settings[tale.storyteller].types_only:
            return False
        if teller := speaker(utterance.origin):
            return teller == tale.storyteller
        return utterance.start >= self.context.turn_from

    def overhear(self, utterance: Request) -> None:
        if speaker(utterance.origin) not in (None, self.context.tale.storyteller):
            return
        if not utterance.text or not self.is_story(utterance):
            self.unfinished, self.early = None, {}
            return
        self.unfinished = utterance
        for sentence in self.matcher.peek(utterance.text):
            for mention in sentence.mentions:
                if mention.card not in self.early:
                    self.early[mention.card] = mention
                    self.hints.flag(mention)

    def cut_short(self, card: str) -> None:
        """A claim on words that she is still saying: they count as a sentence, and what follows does not."""
        if self.unfinished and card in self.early:
            self.hear(self.unfinished, play=False)

    def listen_again(self, card: str) -> None:
        """A claim on a card that is not in the transcript: it may be in the last sentence's sound."""
        told = self.context.latest
        if told is None or told.request.intent != WORDS or card in self.just_mentioned():
            return
        readings = map(told.request.with_word, self.matcher.describe(card)[:WORDS_TRIED])
        if text := next(filter(None, readings), None):
            self.retell(replace(told.request, text=text), card, play=False)

    def retell(self, utterance: Request, card: str, play: bool = True) -> None:
        """Hear the last utterance afresh, if it now mentions that card and nothing has been done about it."""
        context, latest = self.context, self.context.latest
        since = [step.move for step in context.referee.history.steps[latest.steps_before :]] if latest else []
        found = (mention.card for sentence in self.matcher.peek(utterance.text) for mention in sentence.mentions)
        if not (
            latest and since and card in found and all(isinstance(move, moves.Tell | moves.Play) for move in since)
        ):
            return
        context.referee.rewind(latest.steps_before)
        self.matcher.forget_last()
        played = [move for move in since if isinstance(move, moves.Play)]
        self.hear(utterance, play=play and not played)
        for move in played:
            context.referee.make(move)

    def hear(self, utterance: Request, play: bool = True) -> None:
        if not self.is_story(utterance):
            self._doubt_the_voice(utterance)
            return
        self._set_aside = 0
        early, self.early, self.unfinished = self.early, {}, None
        self.context.latest = Latest(utterance, len(self.context.referee.history.steps))
        heard_before = self.context.tale.sentences
        sentences = with_reheard(self.matcher.read(utterance.text), early.values())
        count, told = max(sum(len(sentence.text.split()) for sentence in sentences), 1), 0
        for sentence in sentences:
            told += len(sentence.text.split())
            ended = utterance.start + (utterance.end - utterance.start) * told / count
            if self.context.tale.phase is Phase.TELLING:
                self._tell(sentence, round(self.host.clock.story(ended), 3), early, play)
        self.hints.after(heard_before, auto=play)

    def carry_on(self, utterance: Request) -> None:
        """Story that closed a question. It is read afresh if real cards may be laid in it."""
        on_paper = self.context.has_paper(self.context.tale.storyteller) and not utterance.origin.typed
        self.host.reread(utterance) if on_paper else self.hear(utterance)

    def _doubt_the_voice(self, utterance: Request) -> None:
        """If all the story is coming from another voice, the host has probably mistaken hers."""
        tale = self.context.tale
        plainly = utterance.act == "story" and utterance.confidence >= PLAINLY
        if plainly and not utterance.origin.typed and tale.phase is Phase.TELLING:
            self._set_aside += 1
            if self._set_aside == MOST_SET_ASIDE and not self.host.settings[tale.storyteller].types_only:
                self.host.say("once.not_her_voice", player=tale.storyteller)

    def hear_aside(self, utterance: Request) -> None:
        """An ending may sound like a remark."""
        if self._ends(utterance.text):
            self.hear(utterance)
        elif speaker(utterance.origin) == (tale := self.context.tale).storyteller:
            self.context.aside = (tale.turn, tale.sentences, utterance.text)

    def _tell(self, sentence: Sentence, at: float, early: dict[str, Mention], play: bool) -> None:
        context, storyteller = self.context, self.context.tale.storyteller
        if self._ends(sentence.text):
            context.make(moves.End(storyteller, sentence.text, at))
            return
        elements = tuple(Element(mention.card, mention.words, mention.important) for mention in sentence.mentions)
        context.make(moves.Tell(storyteller, sentence.text, at, elements))
        self.host.announcer.mark([Mark(m.words, m.card, context.cards[m.card].category) for m in sentence.mentions])
        for mention in sentence.mentions:
            if early.pop(mention.card, None) is None:
                self.hints.flag(mention)
        if play and self.unplayed.play_on(sentence) and self._ends(sentence.text):
            context.make(moves.End(storyteller, "", at))

    def _ends(self, text: str) -> bool:
        """Her ending counts only once her hand is empty. A breath may have cut it in two."""
        tale = self.context.tale
        seat = self.context.view(tale.storyteller)
        if seat.hand or not seat.ending:
            return False
        return says_ending(text, seat.ending) or any(
            says_ending(f"{told.text} {text}", seat.ending) and not says_ending(told.text, seat.ending)
            for told in tale.told[-1:]
        )
