from pnp.geometry.plane import Outline, Transform
from pnp.model.artwork import Artwork
from pnp.model.piece import Face, Piece, Placement, Sheet
from pnp.preview.views import show_faces, show_sheets


def test_a_box_has_a_new_picture_when_a_card_that_it_shows_has_changed():
    card = Face(Outline.rectangle(63, 88), "card.yaml")
    panel = Face(Outline.rectangle(70, 95), "box.yaml", parts=(Placement(card, Transform()),))
    box = Piece("box", "tuck", "tuck", "Tuck", panel)
    sheet = Sheet(210, 297, (Placement(panel, Transform()),))

    def keys(look):
        artworks = {
            card: Artwork(b"", 0, 63, 88, appearance=look),
            panel: Artwork(b"", 1, 70, 95, appearance="panel"),
        }
        faces, sheets = show_faces(box, artworks), show_sheets(b"", [sheet], artworks, Transform())
        return {*faces.pictures, *sheets.pictures}

    assert keys("Orc") == keys("Orc")
    assert keys("Orc").isdisjoint(keys("Elf"))
