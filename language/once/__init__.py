"""What players say about their cards in Once Upon a Time, by cues that need no model."""

from language.once.counts import counts_in, drawn_in, number_alone
from language.once.laying import Laid, OnTheTable, echoed, layings
from language.once.talk import CardTalk
from language.once.wishes import wishes

__all__ = ["CardTalk", "Laid", "OnTheTable", "counts_in", "drawn_in", "echoed", "layings", "number_alone", "wishes"]
