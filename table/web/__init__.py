"""The table on a screen, and a seat on every phone: a small server, and the pages in `static/`.

The pages know no rules. They draw scenes and send back gestures.
"""

from table.web.pictures import Picture, picture_of
from table.web.screen import WebScreen

__all__ = ["Picture", "WebScreen", "picture_of"]
