"""Measuring a laid-out page, from WeasyPrint's private box tree."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from pnp import thresholds
from pnp.assets.fonts import FontLibrary
from pnp.diagnostics import Diagnostic
from pnp.geometry.plane import MM_PER_PX, Polygon, Rect, Transform
from pnp.model.artwork import Bar, PlacedPicture, TextBlock, TextRun, gauge_of
from pnp.model.origin import Origin
from pnp.render.batch import ink_extent
from pnp.render.html.origins import Tree
from pnp.render.html.weasy.effects import ink_color, is_outlined
from pnp.render.html.weasy.flow import Slice as Slice
from pnp.render.html.weasy.flow import slices_of
from pnp.render.html.weasy.photos import Photo
from pnp.render.html.weasy.pictures import Numbered, Picture, rgba

PT_PER_PX = 0.75
_SLACK = 0.4  # px, a tenth of a millimetre
_HYPHENATED = re.compile(r"\w+[-‐–—/][a-zß-öø-ÿ]\w*")
_EMPHASES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_WINDOW = ("html", "body")
_MARGINS = ("margin_left", "margin_top", "margin_right", "margin_bottom")
_OTHER_STRESS = ("color", "font_family", "font_size", "text_decoration_line", "text_transform")


class Marker(NamedTuple):
    """An element with `data-mark`, for callers that draw over the page."""

    name: str
    box: Rect  # its border box or, of an image, its content box, in mm


@dataclass(eq=False)
class TextContainer:
    """A box that text belongs to: one with `data-fit`, or else the nearest block."""

    box: Any
    transform: Transform  # from px on the page to mm on the face
    runs: list[TextRun] = field(default_factory=list)
    overflows: bool = False
    foot: float = math.inf  # px: where the polygon of `flow_inside` ends
    need: float = 1  # how many times its room the text would need, roughly, by area
    sizes: dict[Element, tuple[float, float | None]] = field(default_factory=dict)  # px

    @property
    def element(self) -> Element:
        element: Element = self.box.element
        return element

    @property
    def size(self) -> float:
        """The size of most of its text, in pt."""
        amounts: dict[float, int] = {}
        for run in self.runs:
            amounts[run.size] = amounts.get(run.size, 0) + len(run.text)
        return max(amounts, key=lambda size: amounts[size])

    def block(self, full_size: float | None) -> TextBlock:
        frame = self.transform.polygon(_content(self.box).points)
        text = " ".join(" ".join(run.text for run in self.runs).split())
        return TextBlock(
            text, tuple(self.runs), frame, self.overflows, self.size, full_size or self.size
        )


class _Limit(NamedTuple):
    """Edges that text must stay within, and the way there from the text's own coordinates."""

    edges: Rect
    transform: Transform | None
    vertical: bool
    clips: bool = False
    fits: bool = False  # it is the box that the text shrinks to fit

    @property
    def binds(self) -> bool:
        """It holds even for what is moved or pulled out of its box on purpose."""
        return self.clips or self.fits


class MeasuredPage:
    """A laid-out page, measured. A face has `origins`, and its trim starts `bleed` in."""

    def __init__(self, page: Any, bleed: float = 0, origins: Tree | None = None) -> None:
        self._page = page
        self.paper = Rect(0, 0, page.width * MM_PER_PX, page.height * MM_PER_PX)
        self.containers: list[TextContainer] = []
        self.families: dict[str, tuple[str, ...]] = {}  # each text's choices, by the first
        self.emphases: dict[tuple[str, str, str], None] = {}  # a family, an emphasis, its words
        self.markers: list[Marker] = []
        self.bars: list[Bar] = []
        self.decorations: list[Polygon] = []  # round each box that is marked as one
        self.pictures: list[tuple[Picture, PlacedPicture]] = []
        self.stretched: list[tuple[PlacedPicture, float]] = []  # each with its times too wide
        self._findings: list[Diagnostic] = []
        self._origins = origins or Tree(Element("body"), ())
        self._follow = self._origins.follower()
        self._by_box: dict[int, TextContainer] = {}
        to_face = Transform(MM_PER_PX, 0, 0, MM_PER_PX, -bleed, -bleed)
        trim = (_Limit(_content(page._page_box), None, True, True),) if origins else ()
        self._walk(page._page_box, to_face, trim, None, None, None, 1)
        self.containers = [container for container in self._by_box.values() if container.runs]

    @property
    def depth(self) -> float:
        """The mm between its upper and lower margins."""
        return float(self._page._page_box.height * MM_PER_PX)

    def slices(self) -> list[Slice]:
        return slices_of(self._page._page_box)

    def font_faults(self, fonts: FontLibrary, css: str) -> list[Diagnostic]:
        lost = (found for used in self.emphases for found in fonts.lost_emphasis(*used))
        return [*fonts.unknown(self.families.values(), css), *lost, *self._findings]

    def _walk(
        self,
        box: Any,
        transform: Transform,
        limits: tuple[_Limit, ...],
        fitted: TextContainer | None,
        block: Any,
        line: Any,
        opacity: float,
    ) -> None:
        box = getattr(box, "_box", box)  # an absolutely positioned box hides behind a placeholder
        style = box.style
        if isinstance(box, boxes.TextBox):
            if box.text.strip() and style["visibility"] == "visible":
                self._text(
                    box,
                    fitted or self._container(block, transform),
                    transform,
                    limits,
                    line,
                    opacity,
                )
            return
        if box.element_tag == "pnp-stair":
            (fitted or self._container(block, transform)).foot = box.position_y + box.height
            return
        if isinstance(box, boxes.LineBox):
            line = box
        elif not isinstance(box, boxes.PageBox):
            opacity *= style["opacity"]
            if matrix := box.transformation_matrix:
                own = Transform(*matrix.values)
                transform = own.then(transform)
                limits = tuple(
                    limit._replace(transform=own.then(limit.transform or Transform()))
                    for limit in limits
                    if limit.binds or not _is_turned(box)
                )
            mark = box.element is not None and box.element.get("data-mark")
            if mark and all(one.name != mark for one in self.markers):  # nor its anonymous boxes
                edge = _content(box) if isinstance(box, boxes.ReplacedBox) else _border(box)
                self.markers.append(Marker(mark, Rect.around(transform.polygon(edge.points))))
            if self._origins.is_decoration(box.element):
                self.decorations.append(transform.polygon(_border(box).points))
            elif self._origins.of_lengths(box.element) and _is_filled(box):
                self._bar(box, transform, limits, block)
            if _is_sized_in_vain(box):
                self._findings.append(
                    _sizeless(box.element_tag, self._origins.of_element(box.element))
                )
            self._pictures_of(box, transform)
            if isinstance(box, boxes.ReplacedBox):
                if (
                    line is not None
                    and box.element.get("class") == "icon"
                    and box.is_in_normal_flow()
                ):
                    container = fitted or self._container(block, transform)
                    self._run("", _content(box), box, container, transform, limits, opacity)
                return
            if not isinstance(box, boxes.InlineBox):
                block, line = box, None
                fitted, limits = self._enter(box, transform, fitted, limits)
            if fitted and box.element is not None and "::" not in box.element_tag:
                height = style["line_height"]
                fixed = height.value if getattr(height, "unit", None) == "px" else None
                fitted.sizes.setdefault(box.element, (style["font_size"], fixed))
        for child in getattr(box, "children", ()):
            self._walk(child, transform, limits, fitted, block, line, opacity)

    def _bar(self, box: Any, transform: Transform, limits: tuple[_Limit, ...], track: Any) -> None:
        stated = [edge for edge in ("left", "top", "right", "bottom") if box.style[edge] != "auto"]
        if gauge := gauge_of(self._origins.of_lengths(box.element), stated):
            edges = [limit.edges for limit in limits if limit.clips and not limit.transform]
            if not box.transformation_matrix and (_is_filled(track) or track.border_top_width):
                edges.append(_border(track))
            clips = tuple(transform.polygon(rect.points) for rect in edges)
            self.bars.append(gauge.placed(_border(box), transform, clips))

    def _pictures_of(self, box: Any, transform: Transform) -> None:
        layers = box.background.layers if box.background else []
        for index, layer in enumerate(layers):
            if isinstance(layer.image, Picture | Numbered):
                # A background is cropped as a matter of course, unless it is an icon.
                image = self._place(layer.image, box, transform, layer.image.kind != "icon")
                layers[index] = layer._replace(image=image)
        if isinstance(box, boxes.ReplacedBox):
            _keep_subject(box)
            unseen = box.style["visibility"] != "visible"
            box.replacement = self._place(box.replacement, box, transform, unseen)
            if (placed := self.pictures[-1][1]).origin.field and not placed.decoration:
                stretch = _stretch(box)
                if not 1 / thresholds.STRETCH < stretch < thresholds.STRETCH:
                    self.stretched.append((placed, stretch))

    def _place(self, image: Any, box: Any, transform: Transform, decoration: bool) -> Numbered:
        image, origins = image.image if isinstance(image, Numbered) else image, self._origins
        kind = image.kind if isinstance(image, Picture) else "image"
        words = origins.words_in(box.element) if isinstance(box, boxes.ReplacedBox) else ()
        placed = PlacedPicture(
            "QR code" if box.element is not None and "data-qr" in box.element.attrib else kind,
            image.name if isinstance(image, Picture) else "",
            transform.polygon(_content(box).points),
            origins.of_element(box.element),
            decoration or origins.is_decoration(box.element),
            words,
            words and origins.words_in(box.element, "textPath"),
            image.manner if isinstance(image, Picture) else 0,
        )
        self.pictures.append((image, placed))
        return Numbered(image, len(self.pictures) - 1)

    def _enter(
        self,
        box: Any,
        transform: Transform,
        fitted: TextContainer | None,
        limits: tuple[_Limit, ...],
    ) -> tuple[TextContainer | None, tuple[_Limit, ...]]:
        style, element = box.style, box.element
        if element is None or (box.element_tag in _WINDOW and "data-fit" not in element.attrib):
            return fitted, limits
        if box.is_absolutely_positioned():  # placed on purpose: only clipping still binds it
            limits = tuple(limit for limit in limits if limit.clips)
            fitted = None
        elif any(getattr(style[margin], "value", 0) < 0 for margin in _MARGINS):
            limits = tuple(limit if limit.binds else _with_margins(limit, box) for limit in limits)
        if (
            "data-fit" in element.attrib
            and "::" not in box.element_tag
            and not (fitted and fitted.element is element)
        ):
            return self._container(box, transform), (
                *limits,
                _Limit(_content(box), None, True, fits=True),
            )
        padding = Rect(
            box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height()
        )
        if style["max_lines"] != "none" or style["continue"] == "discard":
            shown = "".join(b.text for b in box.descendants() if isinstance(b, boxes.TextBox))
            if len("".join(shown.split())) < len("".join("".join(element.itertext()).split())):
                (fitted or self._container(box, transform)).overflows = True
        if style["overflow"] != "visible":
            return fitted, (*limits, _Limit(padding, None, True, True))
        if _is_turned(box) and style["width"] == "auto" and not _is_filled(box):
            return fitted, limits  # its width is that of the place it was turned out of
        if box.is_floated() or isinstance(box, boxes.InlineBlockBox) or box.children:
            stretched = (
                style["top"] != "auto"
                and style["bottom"] != "auto"
                and box.is_absolutely_positioned()
            )
            bounded = (
                stretched or style["height"] != "auto" or style["max_height"].value != math.inf
            )
            # A hanging indent starts outside its own box on purpose.
            indent = style["text_indent"]
            hang = max(-indent.value, 0) if indent.unit == "px" else 0
            edges = Rect(padding.x - hang, padding.y, padding.width + hang, padding.height)
            return fitted, (*limits, _Limit(edges, None, bool(bounded)))
        return fitted, limits

    def _container(self, box: Any, transform: Transform) -> TextContainer:
        if id(box) not in self._by_box:
            self._by_box[id(box)] = TextContainer(box, transform)
        return self._by_box[id(box)]

    def _text(
        self,
        box: Any,
        container: TextContainer,
        transform: Transform,
        limits: tuple[_Limit, ...],
        line: Any,
        opacity: float,
    ) -> None:
        size, baseline = box.style["font_size"], box.position_y + box.baseline
        above, below = ink_extent(box.text)
        # Tight leading lets ink out of its line on purpose; that is no overflow.
        top = max(baseline - above * size, line.position_y)
        bottom = min(baseline + below * size, line.position_y + line.height)
        self.families[family := box.style["font_family"][0]] = box.style["font_family"]
        if box.style["text_transform"] == "capitalize" and (word := _HYPHENATED.search(box.text)):
            self._findings.append(_uncapitalized(word[0]))
        emphasis = _EMPHASES.get(box.element_tag)
        if emphasis and all(box.style[key] == line.style[key] for key in _OTHER_STRESS):
            self.emphases[family, emphasis, box.text] = None
        ink = Rect(box.position_x, top, box.width, max(bottom - top, 0.1))
        self._run(
            box.text,
            ink,
            box,
            container,
            transform,
            () if "::marker" in (box.element_tag or "") else limits,
            opacity,
        )

    def _run(
        self,
        text: str,
        ink: Rect,
        box: Any,
        container: TextContainer,
        transform: Transform,
        limits: tuple[_Limit, ...],
        opacity: float,
    ) -> None:
        scale = math.sqrt(abs(transform.a * transform.d - transform.b * transform.c)) / MM_PER_PX
        red, green, blue, alpha = rgba(ink_color(box.style) if text else box.style["color"])
        size = round(box.style["font_size"] * PT_PER_PX * scale, 2)
        if text and "::" not in (box.element_tag or ""):
            origins = self._follow(box.element, text)
        else:
            origins = ((0, self._origins.of_element(box.element)),)
        color = (red, green, blue, alpha * opacity)
        quad, decoration = transform.polygon(ink.points), self._origins.is_decoration(box.element)
        outlined = bool(text) and is_outlined(box.style)
        container.runs.append(TextRun(text, quad, size, color, outlined, origins, decoration))
        if decoration:
            return
        inner = (
            ink if text else ink.grown(-0.15 * ink.height)
        )  # an icon may stand proud of its line
        container.overflows |= inner.bottom > container.foot + _SLACK
        for edges, to_limit, vertical, clips, _ in limits:
            if clips and not text:  # whether an icon shows is judged on the finished face
                continue
            at = Rect.around(to_limit.polygon(inner.points)) if to_limit else inner
            across = max(edges.x - at.x, at.right - edges.right)
            down = max(edges.y - at.y, at.bottom - edges.bottom) if vertical else 0
            if across > _SLACK or down > _SLACK:
                container.overflows = True
                wider = (1 + across / max(edges.width, 1)) ** 2
                container.need = max(container.need, wider, 1 + down / max(edges.height, 1))


def _keep_subject(box: Any) -> None:
    """An <img data-subject> that covers its box is cropped round its subject."""
    is_asked = box.element is not None and "data-subject" in box.element.attrib
    if is_asked and isinstance(box.replacement, Photo) and box.style["object_fit"] == "cover":
        box.style = box.style.copy()  # other boxes share it
        box.style["object_position"] = box.replacement.on_subject(box.width, box.height)


def _is_sized_in_vain(box: Any) -> bool:
    """An empty <span> with a size and a ground, as a pip has. In a line, it takes no size."""
    if not isinstance(box, boxes.InlineBox) or box.children or box.style["width"] == "auto":
        return False
    return _is_filled(box) and not (box.padding_width() or "".join(box.element.itertext()).strip())


def _sizeless(tag: str, origin: Origin) -> Diagnostic:
    message = f"an empty <{tag}> ignores its width and height, so it draws nothing"
    hint = "Give it `display: inline-block`."
    return Diagnostic("error", "css-ignored", message, None, hint, drawn_at=origin.span)


def _uncapitalized(word: str) -> Diagnostic:
    message = f'"capitalize" gives "{word}" one capital, where a browser gives each part its own'
    hint = "Write the capitals with the filter: {{ card.name | title }}."
    return Diagnostic("warning", "css-ignored", message, None, hint, subject="capitalize")


def _stretch(box: Any) -> float:
    """How many times too wide an image is drawn. An SVG keeps its own proportions."""
    image = box.replacement.image
    if isinstance(image, Photo) and box.style["object_fit"] == "fill" and box.width and box.height:
        return float(box.width / box.height / image.get_intrinsic_size(1, 0)[2])
    return 1


def _is_turned(box: Any) -> bool:
    """Nearer to upright than to level, so the box that holds it was not sized for it."""
    matrix = box.transformation_matrix
    return bool(matrix) and abs(matrix.values[1]) > 0.99 * abs(matrix.values[0])


def _is_filled(box: Any) -> bool:
    ground = box.background
    return bool(ground and (ground.color.alpha or any(layer.image for layer in ground.layers)))


def _with_margins(limit: _Limit, box: Any) -> _Limit:
    """A negative margin takes a box out of the one that holds it, on purpose."""
    left, top, right, bottom = (
        max(-getattr(box, margin, 0), 0) if getattr(box.style[margin], "value", 0) < 0 else 0
        for margin in _MARGINS
    )
    x, y, width, height = limit.edges
    return limit._replace(
        edges=Rect(x - left, y - top, width + left + right, height + top + bottom)
    )


def _border(box: Any) -> Rect:
    return Rect(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())


def _content(box: Any) -> Rect:
    return Rect(box.content_box_x(), box.content_box_y(), box.width, box.height)
