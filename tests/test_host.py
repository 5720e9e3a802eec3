"""Calling the API leaves the calling program as it was."""

import subprocess
import sys
import threading
from types import ModuleType

from pnp.render.html.weasy.patches import Patches

HOST = """
import logging, os, sys
if sys.platform == "win32":  # where only pnp knows the place of Pango
    from pnp.render.html.pango import import_weasyprint
    import_weasyprint()
import weasyprint
from PIL import Image, ImageFile
from reportlab import rl_config

def state():
    owners = [module for name, module in sys.modules.items() if name.startswith("weasyprint")]
    owners += [one for module in owners for one in vars(module).values() if isinstance(one, type)]
    code = {(owner, k): v for owner in owners for k, v in vars(owner).items() if callable(v)}
    settings = {k: repr(v) for k, v in vars(rl_config).items() if not k.startswith("_")}
    pillow = Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES
    handlers = list(logging.getLogger("weasyprint").handlers)
    return code, {"environ": dict(os.environ), "pillow": pillow, "logs": handlers, **settings}

Image.MAX_IMAGE_PIXELS = 12345678
code, settings = state()
import pnp
pnp.build(sys.argv[1], output=sys.argv[2])
code_after, settings_after = state()
print([key for key in code if code_after[key] is not code[key]])
print([key for key in settings if settings_after[key] != settings[key]])
"""


def test_a_build_changes_no_setting_and_no_library(write_game, tmp_path, monkeypatch, pango):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    settings = "decks: {main: {cards: [{name: Ogre}], front: classic, back: back}}"
    command = [sys.executable, "-c", HOST, write_game(settings), tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.stderr, done.stdout.split()) == ("", ["[]", "[]"])


def test_another_thread_meets_no_patch():
    library, patches, seen = ModuleType("library"), Patches(), []
    library.double = lambda n: 2 * n
    patches.replaces(library, "double")(lambda plain, n: plain(n) + 1)
    with patches.applied():
        (host := threading.Thread(target=lambda: seen.append(library.double(2)))).start()
        host.join()
        seen.append(library.double(2))
    assert [*seen, library.double(2)] == [4, 5, 4]
