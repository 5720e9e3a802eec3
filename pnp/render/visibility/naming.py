"""Leading what a page lacks back to the text or picture that an engine meant to draw there."""

from __future__ import annotations

import math
import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from pnp import thresholds
from pnp.geometry.bounds import Bounds, Neighbors, bounds_of, corners, joined, meet
from pnp.geometry.plane import PT_PER_MM, Point, Polygon, Rect
from pnp.model.artwork import PlacedPicture, TextRun
from pnp.model.loss import Cover, Loss
from pnp.model.origin import NOWHERE, Origin, chief, origin_at
from pnp.pdf.probe import Probe
from pnp.render.visibility.items import PaintedItem
from pnp.render.visibility.pixels import Damage, Seen

Runs = Sequence[tuple[int, TextRun]]  # each with the number of its block


def losses_of(item: PaintedItem, seen: Seen, runs: Runs) -> Iterator[Loss]:
    """One for each stretch of damaged glyphs that has one origin."""
    if item.role != "text":
        yield from (_of_picture(item, damage) for damage in seen.damages)
        return
    text = "".join(glyph.character for glyph in seen.glyphs)
    first = item.objects[0]
    size, opacity = first.em() * PT_PER_MM, first.color()[3] / 255
    block, run = (None, None) if item.picture else _run_of(item, text, size, runs)
    if run and (run.decoration or (run.outlined and seen.damages[0].cause in ("unseen", "faint"))):
        return

    def origin(damage: Damage) -> Origin:
        if run:
            return origin_at(run.origins, max(_find(text, run.text), 0) + damage.number)
        return _in_picture(item.picture, text, damage.number) if item.picture else NOWHERE

    damaged = {damage.number for damage in seen.damages}
    whole = [n for n, character in enumerate(text) if n not in damaged and not character.isspace()]

    def stretch(damage: Damage) -> tuple[Origin, int]:
        return origin(damage), bisect(whole, damage.number)

    for (source, _), group in groupby(seen.damages, stretch):
        damages = list(group)
        worst = max(damages, key=lambda damage: damage.share)
        part = text[damages[0].number : damages[-1].number + 1]
        region = corners(joined(damage.bounds for damage in damages))
        yield Loss(
            "text", text.strip(), part, worst.share, worst.cause, region, source,
            _cover(worst.cover), block, size, opacity, seen.contrast,
        )  # fmt: skip


def absent(
    items: Sequence[PaintedItem], runs: Runs, pictures: Sequence[PlacedPicture]
) -> Iterator[Loss]:
    """Text for which the page has no object, and icons that were squeezed to nothing."""
    texts = Neighbors([item.bounds for item in items if item.role == "text"])
    for block, run in runs:
        (x0, y0), _, (x1, y1), _ = run.quad
        x, y, reach = (x0 + x1) / 2, (y0 + y1) / 2, run.size / PT_PER_MM
        if texts.meeting((x, y - reach, x, y + reach)):
            continue
        near = bounds_of(run.quad)
        if run.decoration or not any(map(str.isalnum, run.text)) or texts.meeting(near):
            continue
        if not any(_holds(near, item.bounds, reach) for item in items):  # letters as shapes
            words = run.text.strip()
            yield Loss(
                "text", words, words, 1, "absent", run.quad, run.origin, None, block, run.size,
                run.color[3],
            )  # fmt: skip
    for picture in pictures:
        squeezed = picture.quad and min(Rect.around(picture.quad)[2:]) < 0.1
        if squeezed and picture.kind == "icon" and not picture.decoration:
            yield Loss("icon", picture.name, "", 1, "absent", picture.quad, picture.origin)


def off_their_paths(
    items: Sequence[PaintedItem], pictures: Sequence[PlacedPicture], probe: Probe
) -> Iterator[Loss]:
    """SVG drops the letters for which a `textPath` is too short."""
    for picture in (one for one in pictures if one.curved and not one.decoration):
        texts = [t for t in items if t.picture is picture and t.role == "text"]
        printed = _letters("".join(g.character for t in texts for g in probe.glyphs(t.objects)))
        written = _letters("".join(words for words, _ in picture.words))
        whole = "".join(words for words, _ in picture.curved)
        if not Counter(written) - Counter(printed):
            continue
        for words, origin in picture.curved:
            own = _letters(words)
            kept = SequenceMatcher(None, own, printed, autojunk=False).find_longest_match()
            # With no part of the line in print, it is hidden, or a filter has made it pixels.
            if kept.size < len(own) and _has_part_in(printed, _letters(whole)):
                letters = [n for n, one in enumerate(words) for _ in _letters(one)]
                end = kept.a + kept.size
                part = words[letters[end] :] if end < len(own) else words[: letters[kept.a]]
                region = corners(joined(text.bounds for text in texts))
                yield Loss("text", whole.strip(), part.strip(), 1, "absent", region, origin)


def _letters(text: str) -> str:
    """Without ligatures, accents or case, in which the page may differ from the template."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _has_part_in(printed: str, written: str) -> bool:
    return any(written[at : at + 4] in printed for at in range(len(written) - 3))


def beside_their_boxes(items: Sequence[PaintedItem]) -> Iterator[Loss]:
    """Drawings that lie wholly outside their own `viewBox`, or are specks in it.

    They need no further judging.
    """
    for item in items:
        picture = item.picture
        if not picture or not picture.name or picture.decoration or item.role == "text":
            continue
        if not meet(bounds_of(picture.quad), item.bounds):
            item.role = None
            yield Loss(picture.kind, picture.name, "", 1, "clipped", picture.quad, picture.origin)
        elif item.objects[0].kind == "form" and _is_speck(item, picture):
            item.role = None
            yield Loss(picture.kind, picture.name, "", 1, "speck", picture.quad, picture.origin)


def _is_speck(item: PaintedItem, picture: PlacedPicture) -> bool:
    """A large image may be one layer of a card's design, and rightly almost empty."""
    short, long = sorted(Rect.around(picture.quad)[2:])
    is_symbol = picture.kind == "icon" or long <= thresholds.LARGEST_SYMBOL
    return is_symbol and max(item.size) < thresholds.SPECK * short


def stacked(items: Sequence[PaintedItem]) -> Iterator[Loss]:
    """Symbols that one line of a template draws again and again in the very same place."""
    last: dict[object, PaintedItem] = {}
    for item in items:
        if item.role == "symbol":
            if under := last.get(key := (item.picture, item.objects[0].color())):
                yield _of_picture(under, Damage(0, under.bounds, 1, "covered", item))
            last[key] = item


def _of_picture(item: PaintedItem, damage: Damage) -> Loss:
    picture, region, cover = item.picture, corners(damage.bounds), _cover(damage.cover)
    if picture is None:
        return Loss("shape", "", "", damage.share, damage.cause, region, NOWHERE, cover)
    return Loss(
        picture.kind, picture.name, "", damage.share, damage.cause, region, picture.origin, cover
    )


def _cover(item: PaintedItem | None) -> Cover | None:
    if item is None:
        return None
    first, region = item.objects[0], corners(item.bounds)
    if item.picture and item.picture.name:
        return Cover(item.picture.kind, item.picture.name, region, item.picture.origin)
    if first.kind == "path":
        return Cover("shape", "#" + bytes(first.color()[:3]).hex(), region)
    if first.kind in ("text", "image"):
        return Cover("text" if first.kind == "text" else "image", "", region)
    return Cover("shape", "", region)


def _run_of(
    item: PaintedItem, text: str, size: float, runs: Runs
) -> tuple[int | None, TextRun | None]:
    """The run that lies where the text does: of its size and with its words, if several do."""

    def unlikeness(numbered: tuple[int, TextRun]) -> tuple[bool, bool, float]:
        run = numbered[1]
        apart = math.dist(_middle(run.quad), _middle(corners(item.bounds)))
        return not math.isclose(run.size, size, rel_tol=0.05), _find(text, run.text) < 0, apart

    reach = -0.5 * size / PT_PER_MM  # a full stop or an accent lies outside its run's quad
    near = [one for one in runs if one[1].text and meet(bounds_of(one[1].quad), item.bounds, reach)]
    return min(near, key=unlikeness) if near else (None, None)


def _in_picture(picture: PlacedPicture, text: str, index: int) -> Origin:
    """The words of an image file are no field's, even if a field names the file."""
    whole, starts = "", []
    for words, origin in picture.words:
        starts.append((len(whole), origin))
        whole += "".join(words.split())
    if (start := _find("".join(text.split()), whole)) < 0:
        return chief(picture.words) if picture.words else picture.origin._replace(field=None)
    return origin_at(tuple(starts), start + len("".join(text[:index].split())))


def _find(part: str, whole: str) -> int:
    return whole.lower().find(part.lower().rstrip())


def _middle(quad: Polygon) -> Point:
    return Rect.around(quad).center


def _holds(outer: Bounds, inner: Bounds, slack: float) -> bool:
    left, top, right, bottom = outer
    across = left - slack < inner[0] and inner[2] < right + slack
    return across and top - slack < inner[1] and inner[3] < bottom + slack
