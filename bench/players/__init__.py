"""Simulated players, who hear what the host says and answer it in words of their own.

`evening` runs the real program, with `air` in place of a microphone. `table` is what the players see and hear, and
`trying` is how they get a thing across. `arriving`, `once` and `pollyanna` are what they want,
and `words/` is how they talk.
"""
