"""Every length of time that the host keeps, in seconds. A seat's own settings stretch most of them."""

SILENT_ANSWER = 4.0
"""Silence that answers a question which has a silent answer."""
STUCK = 7.0
"""The pause timer, unless the table chooses otherwise."""
NEW_STORYTELLER = 2.0
"""The pause timer's length before a turn's first sentence, as a multiple."""
COMPOSING = 4.0
"""How long one sign of typing or scanning holds the timers."""
REMINDER = 20.0
"""Silence after which a question that is waiting is put once more."""
PEEK = 10.0
LOOK_AWAY = 2.5
LONGEST_STRETCH = 10.0
"""The most that a seat's timers can be multiplied by."""

SCRIPT_WORD = 0.4
SCRIPT_GAP = 0.5
PULSE = 0.1
CHECK = 10.0
"""How long a check stays open for its yes."""
REPAIR = 20.0
"""How long after something "no, I meant…" can still be about it."""
WAITING_HINT = 25.0
"""How long a yes takes up a hint while the story stands still, which leaves time for a question first."""
CHILDS_STRETCH = 2.0
LONGEST_TYPING = 30.0
"""How far back a typed claim can be dated, to its first key."""
