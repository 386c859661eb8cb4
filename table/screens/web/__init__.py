"""The table on a screen, and a seat on every phone: a small server, and the pages in `static/`.

The pages know no rules. They draw scenes and send back gestures.
"""

from table.output.pictures import Picture, picture_of
from table.screens.web.screen import WebScreen

__all__ = ["Picture", "WebScreen", "picture_of"]
