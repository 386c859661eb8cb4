from collections import Counter
from itertools import combinations

import pytest

from decks import bundled_deck, list_deck, load_deck, most_players
from decks.starter import WRITERS, starter
from game import Category
from language import says_ending, sounds_alike

DECK = bundled_deck()


def test_the_categories_are_even_and_so_are_their_interrupts():
    assert Counter(card.category for card in DECK.cards) == dict.fromkeys(Category, 28)
    assert Counter(card.category for card in DECK.cards if card.interrupt) == dict.fromkeys(Category, 6)


def test_it_serves_a_full_table_with_nothing_to_warn_of():
    assert most_players(DECK) == 8
    assert len(DECK.endings) >= 50
    assert load_deck([]) == load_deck(["default"]) == DECK


def test_no_two_cards_sound_alike():
    assert [(a.name, b.name) for a, b in combinations(DECK.cards, 2) if sounds_alike(a.name, b.name)] == []


def test_no_ending_passes_for_another():
    assert [pair for pair in combinations(DECK.endings, 2) if says_ending(*pair)] == []


@pytest.mark.parametrize("suffix", WRITERS)
def test_a_deck_to_start_from_reads_back_cleanly(suffix, tmp_path):
    path = tmp_path / f"deck{suffix}"
    path.write_bytes(starter(suffix, full=True))
    assert load_deck([path]) == DECK
    path.write_bytes(starter(suffix))
    assert list_deck([path]).warnings == []
    assert load_deck([path]).cues["Grandpa"] == ("grandad", "grandfather")
