"""The referee's log: JSON Lines, flushed as it goes."""

import json
import sys
from contextlib import suppress
from typing import Any, TextIO

from table.basics.errors import discard_output
from table.inputs.clock import Clock


class EventLog:
    def __init__(self, clock: Clock, file: TextIO | None = None) -> None:
        self.clock = clock
        self.file = file

    def write(self, type: str, **fields: Any) -> None:
        if self.file is None:
            return
        try:
            self.file.write(json.dumps({"t": round(self.clock.now, 3), "type": type, **fields}) + "\n")
            self.file.flush()
        except OSError as error:
            discard_output(self.file)
            self.file = None
            with suppress(OSError):
                print(f"hearthside: the event log stops here ({error.strerror}). Play goes on.", file=sys.stderr)
