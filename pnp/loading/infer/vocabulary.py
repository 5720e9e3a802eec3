"""The words with which designers head their columns and tabs.

They are in English, French, German, Spanish, Italian, Portuguese, Dutch, Swedish, Danish,
Norwegian, Finnish, Polish, Czech, Hungarian, Romanian, Turkish, Indonesian, Vietnamese, Russian,
Ukrainian, Greek, Hebrew, Arabic, Japanese, Chinese and Korean. Case and accents do not count, and
nor do such words as "card" and "of". Where order matters, the likeliest comes first.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from pnp.loading.headings import spaced

Words = dict[str, int]  # each word, with its rank

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"(?:[^\W\d_]|[\u3099\u309a])+|\d+")
_CARD_AFFIX = re.compile("^(?:karten|kaart|kortin|kort|card)(?=.{3})|^(?:カ.ト.の?|卡[牌片]?)(?=.)")


def _plain(text: str) -> str:
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return text.replace("ł", "l").replace("ı", "i").replace("ø", "o").replace("đ", "d")


def _words(text: str) -> Words:
    """A phrase is written with `_`."""
    listed = dict.fromkeys(_plain(text).replace("_", "").split())
    return {word: rank for rank, word in enumerate(listed)}


CARD = _words(
    "card cards carte cartes karte karten carta cartas kaart kaarten kort kortet kortti kortin "
    "karta karty kart kartı kártya kartu карта карты карт карточка карточки картка картки карти "
    "κάρτα κάρτας κάρτες カード 卡牌 卡片 卡 카드"
)
_FILLER = CARD | _words("the of in per de du la le des da do del della der im van di en w в на")

NAME = _words(
    "name display_name title nom titre titel nombre título nome titolo naam namn navn tittel nimi "
    "otsikko nazwa tytuł imię název jméno nadpis név neve cím nume titlu isim ismi ad adı başlık "
    "nama judul tên название имя заголовок наименование назва όνομα τίτλος שם כותרת الاسم اسم "
    "العنوان 名前 名称 名 タイトル 名字 名稱 标题 標題 牌名 이름 제목 명칭 명 header heading "
    "headline label"
)
WORD = _words(
    "word words term phrase mot mots terme wort wörter begriff vokabel palabra palabras término "
    "parola palavra woord ord sana słowo hasło slovo szó cuvânt kelime kata слово термин λέξη 単語 "
    "单词 词语 단어 vocabulary vocab kanji hanzi"
)
COST = _words(
    "cost mana_cost price casting_cost play_cost coût prix kosten preis coste costo precio custo "
    "preço prezzo prijs kostnad pris hinta koszt cena költség ár preţ maliyet bedel biaya harga "
    "стоимость цена вартість ціна κόστος עלות מחיר التكلفة コスト 费用 費用 消耗 비용 코스트 costs"
)
TYPE = _words(
    "type kind category type_line catégorie typ kategorie tipo categoría tipologia soort kategori "
    "tyyppi luokka rodzaj kategoria druh típus típusa kategória tip tipi tür türü jenis tipe loại "
    "тип вид категория категорія τύπος κατηγορία סוג קטגוריה النوع نوع 種類 タイプ 種別 カテゴリ "
    "类型 類型 类别 類別 种类 종류 유형 타입 분류 types"
)
IMAGE = _words(
    "image art artwork picture illustration img photo avatar portrait image_file image_path bild "
    "imagen ilustración pic graphic graphics sprite thumbnail visuel grafik abbildung foto "
    "immagine illustrazione imagem ilustração arte afbeelding plaatje bilde billede kuva obraz "
    "obrazek grafika ilustracja obrázek kép imagine resim görsel gambar ảnh изображение картинка "
    "рисунок иллюстрация арт зображення малюнок εικόνα תמונה صورة الصورة 画像 イラスト 絵 图片 "
    "圖片 插图 图 이미지 그림 images illus"
)
ICON = _words(
    "icon game_icon symbol icône symbole icono símbolo icona icoon ikon ikona kuvake simge иконка "
    "значок символ іконка εικονίδιο アイコン 图标 圖示 아이콘"
)
TEXT = _words(
    "text rules_text rule_text rules effect ability description desc body texte effet règles "
    "effekt regeltext regeln beschreibung texto efecto reglas descripción effect_text ability_text "
    "body_text main_text game_text oracle_text effects abilities rule content instructions "
    "instruction capacité fähigkeit wirkung habilidad testo effetto descrizione abilità efeito "
    "descrição habilidade regras tekst beschrijving omschrijving beskrivning beskrivelse förmåga "
    "teksti kuvaus vaikutus opis efekt treść działanie zdolność popis účinek schopnost szöveg "
    "leírás hatás descriere efect metin açıklama etki teks deskripsi efek keterangan mô_tả "
    "hiệu_ứng nội_dung текст описание эффект способность свойство правила опис ефект здібність "
    "κείμενο περιγραφή טקסט תיאור النص الوصف وصف 効果 テキスト 説明 能力 本文 效果 描述 说明 說明 "
    "文本 内容 효과 설명 텍스트 능력 내용"
)
FLAVOR = _words(
    "flavor flavour flavor_text flavour_text quote lore ambiance citation zitat stimmungstext "
    "ambientación cita fluff fluff_text texte_d_ambiance citazione ambientazione citação citaat "
    "sfeertekst citat sitat lainaus cytat idézet alıntı kutipan цитата художественный_текст "
    "フレーバー フレーバーテキスト 背景故事 风味文本 플레이버"
)
USUAL = {
    "name": NAME, "cost": COST, "type": TYPE, "image": IMAGE, "icon": ICON, "text": TEXT,
    "flavor": FLAVOR,
}  # fmt: skip

# These head the cards' text where nothing else does.
VAGUE = _words(
    "info information details detail special power powers action message story meaning definition "
    "summary content contents words copy"
)
# Before "name", these make it another's than the card's.
OTHERS_NAMES = _words("artist author file deck set image art icon ability skill")
# What sorts the cards, in a table that has no type.
GROUPING = _words(
    "class mazo baralho paquet talia suit faction school deck group tribe classe klasse clase "
    "famille thème palo naipe seme enseigne"
)
GERMAN = _words(
    "titel kosten preis beschreibung effekt wirkung fähigkeit regeltext anzahl menge wort begriff "
    "bedeutung wert punkte angriff stärke farbe bild zitat frage antwort"
)
COLOR = _words(
    "color colour colors colours couleur farbe colore cor kleur färg farve farge väri kolor barva "
    "szín culoare renk warna màu цвет колір χρώμα צבע اللون 色 カラー 颜色 顏色 색 색상 tint hex"
)
SIZE = _words(
    "size format dimensions taille größe tamaño formato dimensione tamanho formaat storlek koko "
    "rozmiar velikost méret boyut размер розмір サイズ 尺寸 크기"
)
ID = _words("id uid uuid guid identifier идентификатор")
SERIAL = ID | _words(
    "no nr indice indeks index idx serial serial_number row key code slug ref sku lp no 番号 编号 "
    "編號 序号 번호"
)

QUESTION = _words(
    "question questions prompt prompts front front_text front_side side_a side_1 q clue riddle "
    "recto frage fragen vorderseite pregunta preguntas anverso frente domanda fronte pergunta "
    "vraag voorkant fråga framsida spørgsmål spørsmål kysymys pytanie pytania przód awers otázka "
    "kérdés întrebare soru pertanyaan câu_hỏi вопрос вопросы питання ερώτηση שאלה السؤال سؤال 問題 "
    "質問 表 问题 题目 正面 질문 문제 앞면 question_text"
)
ANSWER = _words(
    "answer answers correct_answer right_answer correct solution réponse réponses antwort "
    "antworten lösung respuesta respuestas solución risposta soluzione resposta antwoord oplossing "
    "svar vastaus odpowiedź odpowiedzi odpověď válasz răspuns cevap jawaban đáp_án ответ ответы "
    "відповідь απάντηση תשובה الجواب الإجابة 答え 回答 解答 正解 答案 정답 답 답변 answer_text"
)
# These go with an answer, and would give it away.
WITH_ANSWER = _words(
    "explanation rationale explication erklärung explicación spiegazione explicação uitleg "
    "wyjaśnienie пояснение объяснение 解説 解析 해설 why source reference"
)
# On a card that says little else, players may have to guess one of these.
FACT = _words(
    "year date année jahr datum año fecha anno ano jaar rok vuosi év yıl год рік 年 연도 "
    "capital capitale hauptstadt hoofdstad stolica столица 首都"
)
TIMELINE = _words(
    "timeline chronology chronologie zeitleiste cronología event events événement ereignis evento "
    "wydarzenie событие"
)
BACK = _words(
    "back backside reverse verso dos rückseite hinten reverso dorso retro achterkant baksida "
    "bagside bakside takapuoli tył rewers rub hátlap arka belakang рубашка оборот зворот 裏 裏面 "
    "背面 卡背 뒷면 side_b side_2"
)
SIDE = _words("side face lato lado seite côté kant zijde sida strona strana сторона 面")
FLASHCARDS = _words(
    "flashcards flashcard flash anki quiz trivia karteikarten lernkarten vocabulary vocab"
)
LINE = _words("line ligne zeile línea riga linha regel linia строка")
# The other side of a flashcard that has a word on its front.
MEANING = _words(
    "definition translation meaning définition traduction übersetzung bedeutung definición "
    "traducción significado definizione traduzione significato definição tradução vertaling "
    "betekenis översättning käännös tłumaczenie znaczenie definicja překlad fordítás çeviri anlam "
    "arti перевод определение значение переклад μετάφραση 意味 訳 翻译 释义 意思 뜻 의미"
)
LANGUAGE = _words(
    "english french german spanish italian portuguese dutch swedish danish norwegian finnish "
    "polish czech hungarian turkish russian ukrainian greek hebrew arabic japanese chinese korean "
    "latin anglais français allemand espagnol englisch deutsch französisch spanisch latein inglés "
    "español inglese italiano português nederlands engels svenska polski angielski русский "
    "английский 日本語 英語 中文 英文 한국어 영어"
)
LANGUAGE_CODES = _words(
    "en eng fr de es it pt br nl sv da fi pl cs cz hu tr ru uk ja jp zh cn ko kr"
)
# Each of these heads a list of its own, beside others.
LIST = _words(
    "black white red green truth truths dare dares nouns verbs adjectives easy medium hard people "
    "places things actions objects animals prompts responses answers questions calls"
)

COPIES = ("copies", "qty", "quantity", "count")
COUNTING = _words(
    "copies copy count counts qty qnt qnty qt quant quantity quantities many frequency freq "
    "duplicates repeat repeats multiplicity quantité qté exemplaires anzahl anz menge stück "
    "stückzahl kopien exemplare cantidad cant copias ejemplares quantidade qtd qtde quantità qtà "
    "copie aantal antal antall määrä kpl lukumäärä ilość liczba sztuk kopie kopii počet množství "
    "darab db darabszám mennyiség cantitate adet miktar sayısı jumlah количество кол копий копии "
    "кількість копій ποσότητα αντίτυπα כמות الكمية كمية العدد عدد मात्रा จำนวน lượng 枚数 数量 "
    "個数 部数 张数 張數 數量 份数 수량 매수 장수 개수"
)
# These also head a card's serial number, or a value that is printed on it.
NUMBERING = _words("number num no nr nb nbr nombre número n x amount amt total")
# Beside a word for counting, these say that it is cards that are counted.
STOCK = _words("initial starting start default base box game set pack supply physical desired")
ABOUT_DECK = _words(
    "deck decks to print printed how d mazo mazzo baralho paquet talii колоде во số included needed"
)

PRIVATE = _words(
    "notes note comments comment remarks remark memo todo feedback changelog remarque remarques "
    "commentaire commentaires notiz notizen anmerkung anmerkungen kommentar kommentare bemerkung "
    "bemerkungen nota notas comentario comentarios observaciones commenti observações obs notities "
    "opmerking opmerkingen anteckningar noter notater huomiot muistiinpanot uwagi notatki "
    "komentarz poznámka poznámky megjegyzés notlar catatan ghi_chú заметки примечание примечания "
    "комментарий комментарии нотатки примітки σημειώσεις הערות ملاحظات 備考 メモ コメント 备注 "
    "備註 비고 메모"
)
# These are notes too, after "my" or "our".
MUSINGS = _words("doubts thoughts ideas questions concerns worries opinion verdict")
# A heading with one of these words is about the making of the game.
WORKSHOP = _words(
    "designer designers dev developer internal private playtest playtests playtesting playtested "
    "tested todo wip balancing changelog implemented implementation proofread reviewed brief "
    "midjourney"
)
BOOKKEEPING = _words(
    "sort sort_order order_index display_order language lang locale idioma langue sprache taal "
    "to_do last_updated updated last_modified modified last_edited last_changed created created_at "
    "updated_at date_added date_created date_modified timestamp revision version done finished "
    "approved assignee balance_score changes design_intent design_goal"
)
ART_NOTE = _words(
    "notes note brief description desc idea ideas prompt concept direction reference ref status "
    "done source suggestion needed request alt"
)
ART_STYLE = _words("style stil stile estilo stijl styl стиль")
STATUS = _words(
    "status state stage progress statut état stand estado stato stan stav állapot durum статус "
    "状態 ステータス 状态 상태"
)
PROGRESS = _words(
    "active inactive live published wip done draft final todo ok ready approved testing test "
    "tested untested review needs idea concept progress complete completed finished new revised "
    "rework balanced pending placeholder fertig entwurf offen fini terminé brouillon listo "
    "borrador hecho pronto gotowe готово черновик 完成 完了 완료"
)
CUT = _words(
    "cut removed deleted dropped scrapped retired deprecated rejected obsolete unused disabled "
    "archived gestrichen supprimé descartado удалено"
)
SWITCH = _words(
    "print printed include included enabled active use used export in_use drucken imprimer imprimir"
)
# A yes or a no under one of these is for a program.
FLAG = _words(
    "example sample test demo debug personal custom featured hidden visible locked unlocked"
)
SOURCE = _words("source sources reference fonte fuente quelle bron źródło источник 出典")
YES = _words("yes y true x 1 oui ja sí sim tak да vrai wahr")
NO = _words("no n false 0 non nein não nie нет faux falsch")
# What another program needed in order to draw the card.
LAYOUT = _words(
    "template layout folder script sfx audio prefab animation override font fontsize css "
    "stylesheet offset filename filepath file path url layer svg png psd xpos ypos"
)
# After another column's heading, these say how that program set it.
STYLE = _words(
    "font size bold italic underline align alignment color colour x y width height style taille "
    "police gras italique souligne couleur schrift fett kursiv fuente negrita"
)
BACKDROP = _words("frame background bg border template overlay texture mask fond hintergrund fondo")
TOTAL = _words(
    "total totals grand_total subtotal totaux totale sum somme summe gesamt suma razem totaal "
    "summa yhteensä celkem összesen toplam итого всего разом 合計 合计 总计 합계 average avg"
)

# A program's table may have a row of these under its headings.
DATA_TYPES = _words("string str text int integer float number bool boolean enum list array")

# A tab with one of these words in its title is not of cards, unless it is laid out as cards are.
NOTES_TAB = _words(
    "notes note readme read instructions help about info changelog changes log history todo lookup "
    "lookups lists settings setup config configuration variables constants stats statistics "
    "summary totals overview analysis calculations calc calcs math maths balance balancing pivot "
    "chart charts glossary keywords legend key icons symbols rules rulebook playtest playtests "
    "feedback credits validation dropdowns distribution probabilities metadata meta notizen regeln "
    "anleitung règles notas reglas заметки правила メモ 说明"
)
# These keep it so even beside the word "card".
ABOUT_CARDS_TAB = _words("notes stats statistics summary totals analysis balance distribution")
# And one with these is not, however it is laid out.
SPARE_TAB = CUT | _words(
    "old backup archive ideas scratch scratchpad trash graveyard template brainstorm brainstorming "
    "ideen idées"
)
GENERIC_FILE = CARD | _words(
    "deck decks data sheet book untitled export list table tabelle feuille hoja classeur mappe "
    "copy all new final main spreadsheet csv src source assets resources input downloads desktop "
    "documents tmp temp"
)

# Any of these shows that a row holds headings, though they have no role.
_STATS = _words(
    "attack atk defense defence def health hp power strength toughness speed range damage value "
    "points vp level rarity rank tier set subtype element tags traits mana gold year date artist "
    "left right action requirement reward number"
)
_OF_A_ROLE = NAME | COST | TYPE | IMAGE | ICON | TEXT | FLAVOR | COUNTING | ID | QUESTION | ANSWER
_HEADINGS = (
    _OF_A_ROLE | CARD | WORD | MEANING | LANGUAGE | BACK | COLOR | GROUPING | PRIVATE | _STATS
)


@lru_cache(maxsize=4096)
def words_of(heading: str) -> tuple[str, ...]:
    """In lower case and without accents."""
    return tuple(_WORD.findall(_plain(spaced(heading[:80]))))


@lru_cache(maxsize=4096)
def telling_words(heading: str) -> tuple[str, ...]:
    """Without "card", "of" and their like, unless it has no others."""
    words = words_of(heading)
    return tuple(word for word in words if word not in _FILLER) or words


@lru_cache(maxsize=4096)
def term(heading: str) -> str:
    """A heading as the vocabularies have it: `Nom de la carte` is `nom`, and `CardText` `text`."""
    whole = "".join(telling_words(heading))
    shorter = _CARD_AFFIX.sub("", whole)
    return shorter if shorter in _HEADINGS else whole


def likeliest(vocabulary: Words, headings: Iterable[str]) -> str | None:
    known = (heading for heading in headings if term(heading) in vocabulary)
    return min(known, key=lambda heading: vocabulary[term(heading)], default=None)


def name_heading(headings: Iterable[str]) -> str | None:
    """The one that is likeliest to stand over the cards' names."""
    headings = list(headings)
    return likeliest(NAME, headings) or likeliest(CARD, headings)


def is_heading(text: str) -> bool:
    return len(text) < 80 and term(text) in _HEADINGS


def is_like_heading(text: str) -> bool:
    """Whether it starts or ends as a heading does, like `Nombre del perfil` or `Spell name`."""
    words = telling_words(text) if len(text) < 40 else ()
    return 0 < len(words) < 4 and any(
        word in NAME or word in TEXT or word in TYPE for word in (words[0], words[-1])
    )


def has_role(text: str) -> bool:
    """Whether it is a heading that only a table of cards is likely to have."""
    return len(text) < 80 and (term(text) in _OF_A_ROLE or term(text) in CARD)
