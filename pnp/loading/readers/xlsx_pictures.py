"""The pictures of an XLSX file: those placed in cells, and those that float over a sheet."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from pnp.loading.readers.archive import Archive, link_id
from pnp.loading.readers.floating import Extent, Floating, Ruler
from pnp.loading.readers.xlsx_styles import is_true

_UNITS_IN_A_POINT = 12_700


def placed_pictures(archive: Archive, book: str) -> dict[str, str]:
    """Excel's, by a cell's `vm`. One that the workbook does not hold has the name "".

    `vm` leads through the metadata to a "rich value", one of whose keys numbers a link.
    """

    def part(kind: str) -> Element:
        return archive.root(archive.linked(book, kind))

    def targets(kind: str, path: str) -> list[str]:
        links = archive.links(archive.linked(book, kind))
        return [links.get(link_id(one.find(path)), "") for one in part(kind)]

    files = {
        "_rvRel:LocalImageIdentifier": targets("richValueRel", "."),
        "WebImageIdentifier": targets("rdRichValueWebImage", "{*}blip"),
    }
    metadata, values, structures = map(
        part, ("sheetMetadata", "rdRichValue", "rdRichValueStructure")
    )
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
    found = {}
    for number, entry in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        with suppress(IndexError):
            value = values[int(blocks[int(entry.get("v", 0))].get("i", 0))]
            keys = (key.get("n", "") for key in structures[int(value.get("s", 0))])
            for key, held in zip(keys, value.iterfind("{*}v"), strict=False):
                if key in files:
                    found[str(number)] = ""
                    found[str(number)] = archive.picture(files[key][int(held.text or 0)])
    return found


def formula_pictures(archive: Archive) -> dict[str, str]:
    """WPS Office's, by the name in a cell's DISPIMG formula."""
    part = "xl/cellimages.xml"
    links = archive.links(part)
    return {
        label.get("name", ""): _name(archive, links, picture)
        for picture in archive.root(part).iterfind(".//{*}pic")
        for label in picture.iterfind(".//{*}cNvPr")
    }


def floating_pictures(
    archive: Archive, sheet: str, widths: Ruler, heights: Ruler
) -> Iterator[Floating]:
    for part in archive.links(sheet, "drawing").values():
        links = archive.links(part)
        for anchor in archive.root(part).iter():
            for picture in anchor.iterfind(".//{*}pic") if anchor.tag.endswith("Anchor") else ():
                across = _extent(anchor, widths, "col", "x")
                down = _extent(anchor, heights, "row", "y")
                yield Floating(_name(archive, links, picture), across, down, _is_altered(picture))


def _name(archive: Archive, links: dict[str, str], picture: Element) -> str:
    return archive.picture(links.get(link_id(picture.find(".//{*}blip")), ""))


def _extent(anchor: Element, ruler: Ruler, line: str, axis: str) -> Extent:
    """An anchor has a first cell or a position, and then a last cell or a size."""

    def length(tag: str, key: str) -> float:
        return sum(float(one.get(key, 0)) for one in anchor.iterfind(tag)) / _UNITS_IN_A_POINT

    def corner(tag: str) -> float | None:
        if (cell := anchor.find(tag)) is None:
            return None
        index, offset = (float(cell.findtext(f"{{*}}{key}") or 0) for key in (line, f"{line}Off"))
        return ruler.start_of(int(index)) + offset / _UNITS_IN_A_POINT

    start = corner("{*}from") or length("{*}pos", axis)
    return Extent(start, corner("{*}to") or start + length("{*}ext", f"c{axis}"))


def _is_altered(picture: Element) -> bool:
    crops = (crop for one in picture.iterfind(".//{*}srcRect") for crop in one.attrib.values())
    return any(crop.strip("0.%") for crop in crops) or any(
        one.get("rot", "0") != "0" or is_true(one.get("flipH")) or is_true(one.get("flipV"))
        for one in picture.iterfind(".//{*}xfrm")
    )
