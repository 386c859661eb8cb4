"""What comes in besides sound: gestures, scripts, the feeds that carry them, the clock, and where each came from."""

from table.inputs.gestures import Adjust, Composing, Gesture, Input, Presence, Tap, Typed, Voiced

__all__ = ["Adjust", "Composing", "Gesture", "Input", "Presence", "Tap", "Typed", "Voiced"]
