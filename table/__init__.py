"""The host: it joins the rules, the language and the voice. docs/architecture.md follows an utterance through it."""

from table import released

released.install()
