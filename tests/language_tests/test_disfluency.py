import pytest

from language.text.disfluency import fluent

RESOLVED = {
    "Um, pass": "pass",
    "ummmm errr pass uhh": "pass",
    "Hmm.": "",
    "I pass, erm.": "I pass.",
    "interrupt with, uh, Forest": "interrupt with Forest",
    "interrupt with uh uh forest": "interrupt with forest",
    "interrupt with, ah, Forest": "interrupt with Forest",
    "an old, um, woman": "an old woman",
    "Ada, um, Ben and Cy": "Ada, Ben and Cy",
    "She left. Um... Then it rained.": "She left. Then it rained.",
    'He said, "Um, hello."': 'He said, "hello."',
    "p-p-pass": "pass",
    "P... p... pass": "pass",
    "P, p, pass.": "pass.",
    "p p pass": "pass",
    "puh puh pass": "pass",
    "p- um, p- pass": "pass",
    "the k-k-castle": "the castle",
    "I-I-I": "I",
    "in-in-interrupt": "interrupt",
    "in in interrupt with w w wolf": "interrupt with wolf",
    "inter- interrupt": "interrupt",
    "Interrupt with Fo- Fo- Forest!": "Interrupt with Forest!",
    "re-re-recap": "recap",
    "B-Ben": "Ben",
    "a ssssword": "a sword",
    "sss-sword": "sword",
    "I I I've got it": "I've got it",
    "the the theatre": "the theatre",
    "and, and, and then": "and then",
    "it it was dark": "it was dark",
    "I want to I want to pass": "I want to pass",
    "I want to, I want to, I want to pass": "I want to pass",
    "she went to the to the castle": "she went to the castle",
    "can I can I go": "can I go",
    "interrupt with interrupt with Wolf": "interrupt with Wolf",
    "interrupt with Wolf, no, I mean Forest": "interrupt with Forest",
    "Interrupt with Wolf. No, I mean Forest.": "Interrupt with Forest.",
    "Interrupt Wolf, I mean Forest": "Interrupt Forest",
    "interrupt with old woman no i mean forest": "interrupt with forest",
    "interrupt with wolf no forest": "interrupt with forest",
    "interrupt with w-w-Wolf, um, no wait, the F-Forest": "interrupt with the Forest",
    "discard key no i mean old woman": "discard old woman",
    "in the attic, sorry, the cellar, I spill soup": "in the cellar, I spill soup",
    "in the attic sorry the cellar i spill soup": "in the cellar i spill soup",
    "in the attic, no, under the stairs": "under the stairs",
    "Ben, no wait, Cy": "Cy",
    "ben no wait cy": "cy",
    "Ada, Ben, no, Cy and Di": "Ada, Cy and Di",
    "Ben, no, Cy, no, Di": "Di",
    "discard Key no not Key Boat": "discard Boat",
    "discard Key, no, not Key, I mean Boat": "discard Boat",
    "give Ben five no ten seconds": "give Ben ten seconds",
    "twenty five seconds, sorry, thirty seconds": "thirty seconds",
    "interrupt with Wolf, no wait, pass": "pass",
    "he, I mean she, ran off": "she, ran off",
    "the king, I mean the queen, was cross": "the queen, was cross",
}
LEFT = [
    *("", "...", "uh huh", "Uh-oh!", "mm hmm", "uh uh", "to err is human", "a 5 mm nail", "her umbrella"),
    *(
        "tut-tut",
        "Ah, there it is",
        "e'er",
        "Shin-no-Shiko",
        "a apple",
        "she had had enough",
        "very very big",
        "far, far away",
        "no no",
        "co-op",
        "T-shirt",
    ),
    *("re-read", "J.J.", "J. Jones", "Sam S said so", "zzz", "aaargh", "Henry III", "she gave her her hat"),
    *("the theatre", "to Tom", "on and on and on", "Let me in, let me in!", "knock knock", "So am I, I think"),
    *("No, I meant the Forest", "oh no sorry I mean Forest", "Not Wolf, I meant Forest", "undo, I meant Forest"),
    *("that's wrong, I meant the Forest", "there was no king", "she was sorry", "the queen was sorry the king died"),
    *("the king said no the queen said yes", '"Take the cow, no, the horse," he cried.', "no bread, no water"),
    *("he had a horse but no sword", "you know what I mean Ben", "Interrupt with Wolf, sorry Ben", "Ben, wait, Cy"),
    *("interrupt with wolf no way", "Was it the wolf? No, the fox.", "stop it, I mean it", "  two  spaces "),
    *("I pass, sorry, I have nothing", "in the wood no one spoke", "for a year sorry for himself"),
]


@pytest.mark.parametrize(("said", "meant"), RESOLVED.items())
def test_speech_comes_out_as_it_was_meant(said, meant):
    assert fluent(said) == meant


@pytest.mark.parametrize("said", LEFT)
def test_fluent_speech_is_the_very_same_string(said):
    assert fluent(said) is said
