"""Remake templates/icons/game-icons.zip from the icons.json of @iconify-json/game-icons.

    python scripts/pack_icons.py icons.json

Each entry is one icon's SVG path data in a 512 x 512 box, so one icon is read without the rest.
"""

import json
import re
import sys
import zipfile
from pathlib import Path

TARGET = Path(__file__).parent.parent / "templates" / "icons" / "game-icons.zip"

icons = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["icons"]
with zipfile.ZipFile(TARGET, "w") as archive:
    for name, icon in sorted(icons.items()):
        (path,) = re.findall(r' d="([^"]+)"', icon["body"])
        archive.writestr(zipfile.ZipInfo(name), path, zipfile.ZIP_DEFLATED, 9)
