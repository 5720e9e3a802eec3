"""The colours that designers name in their own language, in shades that print well."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from pnp.assets.colors import mix

# English, German, French, Spanish, Italian, Portuguese, Dutch, Polish, Czech, Swedish, Danish,
# Finnish, Hungarian, Turkish, Indonesian, Vietnamese, Russian, Ukrainian, Greek, Arabic, Hebrew,
# Hindi, Chinese, Japanese and Korean. A word that they share stands once, and accents are ignored.
_NAMES = {
    "#c0272d": "red rot rote rouge rojo roja rosso rossa vermelho vermelha rood rode czerwony "
    "czerwona červená červený röd rød punainen piros kırmızı merah đỏ красный красная червоний "
    "червона κόκκινο أحمر אדום लाल 红 紅 赤 あか レッド 빨강 빨간 crimson scarlet",
    "#d9620f": "orange naranja arancione arancio laranja oranje pomarańczowy pomarańczowa oranžová "
    "oranssi narancssárga turuncu oranye jingga оранжевый оранжевая помаранчевий πορτοκαλί برتقالي "
    "כתום नारंगी 橙 橘 オレンジ 주황",
    "#f0c419": "yellow gelb gelbe jaune amarillo amarilla giallo gialla amarelo amarela geel gele "
    "żółty żółta žlutá žlutý gul keltainen sárga sarı kuning vàng жёлтый жёлтая жовтий жовта "
    "κίτρινο أصفر צהוב पीला 黄 黃 イエロー 노랑 노란",
    "#25803a": "green grün gruen grüne vert verte verde groen groene zielony zielona zelená zelený "
    "grön grøn vihreä zöld yeşil hijau xanh-lá зелёный зелёная зелений зелена πράσινο أخضر ירוק "
    "हरा 绿 綠 緑 みどり グリーン 초록 녹",
    "#1f5fb4": "blue blau blaue bleu bleue azul blu azzurro blauw blauwe niebieski niebieska modrá "
    "modrý blå sininen kék mavi biru xanh-dương синий синяя голубой синій синя μπλε أزرق כחול "
    "नीला 蓝 藍 青 あお ブルー 파랑 파란",
    "#6f3a9e": "purple violet lila violett violette pourpre morado morada violeta púrpura viola "
    "roxo roxa paars fioletowy fioletowa fialová lilla violetti mor ungu фиолетовый фиолетовая "
    "фіолетовий μωβ بنفسجي סגול बैंगनी 紫 パープル 보라",
    "#d6458c": "pink rosa rose rosado roze różowy różowa růžová lyserød vaaleanpunainen rózsaszín "
    "pembe merah-muda hồng розовый розовая рожевий ροζ وردي ורוד गुलाबी 粉 粉红 粉紅 ピンク 분홍",
    "#75492a": "brown braun braune marron brun marrone marrom castanho bruin brązowy brązowa hnědá "
    "ruskea barna kahverengi cokelat nâu коричневый коричневая коричневий καφέ بني חום भूरा 棕 褐 "
    "茶色 ブラウン 갈",
    "#1f1f23": "black schwarz schwarze noir noire negro negra nero nera preto preta zwart zwarte "
    "czarny czarna černá černý svart musta fekete siyah hitam đen чёрный чёрная чорний чорна "
    "μαύρο أسود שחור काला 黑 黒 くろ ブラック 검정 검은",
    "#f2efe6": "white weiß weiße blanc blanche blanco blanca bianco bianca branco branca witte "
    "biały biała bílá bílý vit hvid valkoinen fehér beyaz putih trắng белый белая білий біла "
    "λευκό άσπρο أبيض לבן सफ़ेद 白 しろ ホワイト 하양 흰",
    "#6b7078": "grey gray grau graue gris grise grigio grigia cinza cinzento grijs szary szara "
    "šedá grå harmaa szürke gri abu-abu xám серый серая сірий γκρι رمادي אפור स्लेटी 灰 グレー 회",
    "#c29a24": "gold golden doré dorado oro dourado ouro goud złoty złota zlatá guld kulta arany "
    "altın emas золотой золотая золотий χρυσό ذهبي זהב सुनहरा 金色 ゴールド 금색",
    "#aab0b8": "silver silber argenté plata plateado argento prata zilver srebrny srebrna stříbrná "
    "sølv hopea ezüst gümüş perak серебряный срібний ασημί فضي 银 銀 シルバー 은색",
    "#9c6a30": "bronze bronce bronzo copper",
    "#12808a": "teal turquoise cyan türkis turquesa turchese turkusowy бирюзовый",
    "#b5228f": "magenta fuchsia",
    "#1c2f66": "navy indigo",
    "#7a1f2b": "maroon burgundy bordeaux",
    "#76b82a": "lime",
}
_SHADES = {
    "black": "dark dunkel foncé oscuro scuro escuro donker ciemno mörk тёмно 深",
    "white": "light pale hell clair claro chiaro licht jasno ljus светло 浅 淺",
}
_NO_SHADE = "team player suit card cards deck color colour"  # "Red Team" is red
_SHADE_STEP = 0.4


@lru_cache(maxsize=256)
def named_color(name: str) -> str | None:
    """`#c0272d` for "Red", "rot" or "红色", and a darker one for "dark red". Otherwise None."""
    key, colors = _key(name), _colors()
    if key in colors:
        return colors[key]
    for word, towards in _modifiers().items():
        if found := colors.get(key.removeprefix(word)) or colors.get(key.removesuffix(word)):
            return mix(found, towards, _SHADE_STEP) if towards else found
    return None


def _key(name: str) -> str:
    """Without case, accents and spaces."""
    letters = unicodedata.normalize("NFD", name.casefold().replace("ı", "i").replace("ł", "l"))
    return unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f\s_-]", "", letters))


@cache
def _colors() -> dict[str, str]:
    found = {_key(name): color for color, names in _NAMES.items() for name in names.split()}
    # Chinese, Japanese and Korean names may end with their word for "colour".
    return {name + end: color for name, color in found.items() for end in ("色", "색", "")}


@cache
def _modifiers() -> dict[str, str]:
    shades = {_key(word): towards for towards, words in _SHADES.items() for word in words.split()}
    return shades | dict.fromkeys(_NO_SHADE.split(), "")
