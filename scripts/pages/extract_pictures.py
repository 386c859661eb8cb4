"""Write table/output/pictures.json: the icons that pictures.txt names.

npm install --prefix SOMEWHERE @iconify-json/game-icons
python scripts/pages/extract_pictures.py SOMEWHERE/node_modules/@iconify-json/game-icons/icons.json
"""

import json
import re
import sys
from pathlib import Path

from table.output.pictures import PICTURES

CREDIT = "From game-icons.net, under CC BY 3.0, with rounded outlines. printing/credit.txt names each artist."


def wanted() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("pictures.txt").read_text(encoding="utf-8").splitlines()
    pairs = [line.split(": ") for line in lines if line and not line.startswith("#")]
    return {icon: names.split(", ") for icon, names in pairs}


def outline(body: str) -> str:
    """One path, its numbers rounded to a tenth of the 512 units: too fine to see, and a third smaller."""
    (path,) = re.findall(r' d="([^"]+)"', body)
    tokens = re.findall(r"[A-Za-z]|-?(?:\d+\.?\d*|\.\d+)", path)
    text = " ".join(token if token.isalpha() else f"{round(float(token), 1) + 0:g}" for token in tokens)
    return re.sub(r"(?<!\d)0\.", ".", re.sub(r" ?([A-Za-z]) ?| (-)", r"\1\2", text))


def main(source: Path) -> None:
    icons = json.loads(source.read_text(encoding="utf-8"))["icons"]
    if missing := [icon for icon in wanted() if icon not in icons]:
        sys.exit(f"No such icons: {', '.join(missing)}")
    entries = {icon: {"for": names, "path": outline(icons[icon]["body"])} for icon, names in wanted().items()}
    rows = ",\n".join(f"{json.dumps(icon)}: {json.dumps(entry)}" for icon, entry in entries.items())
    PICTURES.write_text(f'{{"credit": "{CREDIT}", "icons": {{\n{rows}\n}}}}\n', encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
