"""Sound to words: Whisper and Vosk, behind one interface."""
