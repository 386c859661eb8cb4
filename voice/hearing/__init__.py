"""The listening side: recordings and the microphone in, signals out.

Sound goes `recording` or `microphone` -> `echo` -> `activity` -> `listener`, which asks a `Recogniser` for the words.
"""
