"""Uses an installed pnp as a designer would, in the current folder, which should be empty.

    python try_install.py COMMAND...

COMMAND starts pnp. WeasyPrint is made to fail as it does without Pango, so all that is tried here
works with no system library.
"""

import http.client
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

FILES = {
    "no-pango/weasyprint.py": "raise OSError('cannot load library')",
    "cards.csv": "Name,Cost,Icon,Text\nKraken,3,giant-squid,Lose a **Crew**.\n",
    "game/sea.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
    '<circle cx="4" cy="4" r="3" fill="teal" filter="url(#f)"/></svg>',
    "game/game.yaml": """
decks: {main: {cards: [{name: Sea, image: sea.svg}], front: modern, back: modern}}
dice: {luck: {faces: d6}}
tokens: {coins: {cards: [{name: Coin, icon: two-coins}]}}
boxes: {tuck: {}}
""",
}
RULES = {"game/game.yaml": FILES["game/game.yaml"] + "rulebook: r.md\n", "game/r.md": "# Rules\n"}


def write(files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def expect(true: object, otherwise: object) -> None:
    if not true:
        sys.exit(f"Failed: {otherwise}")


def run(pnp: list[str], words: str, *outputs: str, status: int = 0) -> str:
    """What the command said. It must end with `status`, and write each of `outputs`."""
    done = subprocess.run([*pnp, *words.split()], capture_output=True, encoding="utf-8")
    expect(done.returncode == status, f"pnp {words}\n{done.stderr}")
    for output in outputs:
        expect(any(Path("output").glob(output)), f"pnp {words} wrote no {output}")
    return done.stderr


def try_editor(pnp: list[str]) -> None:
    command = [*pnp, "edit", "game", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = urlsplit(server.stdout.readline().strip())
            expect(url.port, "pnp edit gave no address")
            headers = {"Origin": f"http://{url.netloc}"}

            def ask(method: str, path: str, body: str | None = None) -> bytes:
                with closing(http.client.HTTPConnection(url.netloc, timeout=300)) as connection:
                    connection.request(method, url.path + path, body, headers)
                    reply = connection.getresponse()
                    expect(reply.status == 200, f"pnp edit: {path} gave {reply.status}")
                    return reply.read()

            expect(b"<script" in ask("GET", ""), "pnp edit has no page")
            card = json.loads(ask("POST", "api/print_face", '{"deck": "main", "size": 200}'))
            expect(ask("GET", card["picture"]).startswith(b"\x89PNG"), "pnp edit drew no card")
        finally:
            server.terminate()


def main(pnp: list[str]) -> None:
    write(FILES)
    paths = [str(Path("no-pango").resolve()), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    run(pnp, "build cards.csv", "cards/cards-cards.pdf")
    run(pnp, "build game", *(f"game/game-{of}.pdf" for of in ("cards", "components", "assembly")))
    write(RULES)
    expect("[renderer-missing]" in run(pnp, "build game", status=1), "no word of Pango")
    try_editor(pnp)


if __name__ == "__main__":
    main(sys.argv[1:])
