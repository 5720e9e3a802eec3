"""A Fontconfig set-up with none of the system's fonts, so that every machine prints alike."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from xml.sax.saxutils import escape

from weasyprint.text.ffi import ffi, fontconfig, gobject, pangoft2
from weasyprint.text.fonts import FontConfiguration

from pnp.assets.fonts import GENERIC_FAMILIES, FontLibrary
from pnp.render.html.pango import font_file_name

# Pango asks for the family "emoji" when it meets one. A font of pictures has one size, and must be
# scaled to the text's.
_EMOJI = """<match target="scan">
  <test name="color"><bool>true</bool></test>
  <edit name="family" mode="append"><string>emoji</string></edit>
</match><match target="font">
  <test name="outline"><bool>false</bool></test>
  <edit name="pixelsizefixupfactor">
    <divide><name target="pattern">pixelsize</name><name target="font">pixelsize</name></divide>
  </edit>
  <edit name="matrix"><times><name>matrix</name><matrix>
    <name>pixelsizefixupfactor</name><double>0</double>
    <double>0</double><name>pixelsizefixupfactor</name>
  </matrix></times></edit>
  <edit name="size"><divide><name>size</name><name>pixelsizefixupfactor</name></divide></edit>
</match>"""


ffi.cdef(
    "FcConfig * FcConfigCreate (void); FcBool FcConfigBuildFonts (FcConfig *config);", override=True
)


class _NoFonts(FontConfiguration):  # type: ignore[misc]
    """Reads none of the system's settings.

    Naming other settings in FONTCONFIG_FILE would not do: some Windows builds never see it change.
    """

    def __init__(self) -> None:
        self._config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
        fontconfig.FcConfigBuildFonts(self._config)
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(
            ffi.cast("PangoFcFontMap *", self.font_map), self._config
        )
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}


def font_configuration(library: FontLibrary) -> tuple[FontConfiguration, Callable[[str], None]]:
    """The configuration, and a function that adds one more family to it."""
    fonts = _NoFonts()
    fontconfig.FcConfigParseAndLoadFromMemory(fonts._config, _rules(library).encode(), True)
    added: set[Path] = set()

    def add_family(family: str) -> None:
        for font in library.family(family):
            if font.path not in added:
                added.add(font.path)
                fontconfig.FcConfigAppFontAddFile(fonts._config, font_file_name(font.path))
                pangoft2.pango_fc_font_map_config_changed(
                    ffi.cast("PangoFcFontMap *", fonts.font_map)
                )

    for family in library.fallbacks:
        add_family(family)
    return fonts, add_family


def _rules(library: FontLibrary) -> str:
    # The font itself takes the generic name, as some Pangos do not apply these rules to a request.
    generics = "".join(
        f'<match target="scan"><test name="family"><string>{family}</string></test>'
        f'<edit name="family" mode="append_last"><string>{generic}</string></edit></match>'
        for generic, family in GENERIC_FAMILIES.items()
    )
    fallbacks = "".join(f"<string>{escape(family)}</string>" for family in library.fallbacks)
    last = (
        f'<match><edit name="family" mode="append_last" binding="strong">{fallbacks}</edit></match>'
    )
    return f'<?xml version="1.0"?><fontconfig>{generics}{last}{_EMOJI}</fontconfig>'
