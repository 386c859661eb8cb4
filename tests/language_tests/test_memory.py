from language import recap, sentences_about

STORY = [
    "Once there was a king who had lost his crown.",
    "He was very sad.",
    "Um, okay.",
    "Two wolves carried the crown into the forest.",
    "It rained on Tuesday.",
    "Gwendolyn the baker followed them, singing and bringing a cake.",
    "The wolf swore that he had never seen the king's castle.",
    "So, yeah.",
]


def test_a_recap_has_the_beginning_the_heart_and_the_latest():
    assert recap(STORY) == (STORY[0], STORY[3], STORY[6])


def test_a_recap_prefers_sentences_that_played_a_card():
    assert recap(STORY, key=[5]) == (STORY[0], STORY[5], STORY[6])


def test_a_short_story_is_its_own_recap():
    assert recap(STORY[:2]) == tuple(STORY[:2])
    assert recap([]) == ()


def test_a_subject_is_found_in_its_other_forms_and_by_a_pronoun():
    assert sentences_about("the king", STORY) == (STORY[0], STORY[1], STORY[6])
    assert sentences_about("a wolf", STORY) == (STORY[3], STORY[6])
    assert sentences_about("the palace", STORY) == (STORY[6],)
    assert sentences_about("Gwendolen", STORY) == (STORY[5],)


def test_a_subject_is_not_found_inside_other_words():
    assert sentences_about("the ring", STORY) == ()
    assert sentences_about("the", STORY) == ()


def test_a_contradiction_brings_back_what_it_contradicts():
    latest = "The king had never lost his crown."
    assert sentences_about(latest, [*STORY, latest], limit=1) == (STORY[0],)
