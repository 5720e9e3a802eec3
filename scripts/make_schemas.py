"""Write docs/schema/ again. Run it after a change to the settings of a game or a layout."""

from pathlib import Path

from pnp.pipeline.schemas import schemas

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "schema"

if __name__ == "__main__":
    for name, text in schemas().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
        print(FOLDER / name)
