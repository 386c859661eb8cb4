"""Pages for paper: the storybook and sheets of cards. Each is one HTML file that needs nothing beside it."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from table.basics.errors import TableError, plain
from table.output.categories import SYMBOLS
from table.output.pictures import picture_of
from table.storage.home import write_private

if TYPE_CHECKING:
    from jinja2 import Environment

__all__ = ["SYMBOLS", "render", "save"]


def render(template: str, **values: Any) -> str:
    """Every value is escaped. A picture that a page uses many times is drawn in it once."""
    pictures: dict[str, tuple[int, str]] = {}

    def picture(name: str, category: str = "") -> int:
        found = picture_of(name, category)
        return pictures.setdefault(found.icon, (len(pictures), found.path))[0]

    return _environment().get_template(template).render(values, picture=picture, pictures=pictures, symbols=SYMBOLS)


def save(path: Path, content: str | bytes) -> None:
    try:
        write_private(path, content)
    except OSError as error:
        raise TableError(f"{path} cannot be written: {error.strerror}. Choose another place for it.") from None


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    return Environment(
        loader=PackageLoader("table.output.printing", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
