"""Remake templates/icons/words.xz, the index from English words to the icons that fit them.

    pip install onnxruntime "tokenizers<1" huggingface_hub numpy pyyaml
    python scripts/make_icon_index.py /usr/share/wordnet

The argument is the folder of WordNet 3.0's files (Debian's wordnet-base). It takes about four
minutes on one core. all-MiniLM-L6-v2 embeds each icon's name, each common word, and WordNet's
definition of each noun. A word's score for an icon is the mean cosine of those, raised where the
icon is named for the word, or for what WordNet says that the word is a kind of. The words in
icon_words.yaml have the icons stated there, and lend them to the words nearest in meaning.

Each line of the index is a word, and then any pairs of an icon and its score, up to 100. A
line for `word:animal` or `word:plant` has that sense alone, and `word:person` marks a person.
"""

import lzma
import re
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy
import onnxruntime
import yaml
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

HERE = Path(__file__).parent
ICONS = HERE.parent / "templates" / "icons"
MODEL = "Xenova/all-MiniLM-L6-v2"
LEAST, MOST_ICONS = 0.56, 6
# WordNet's files of animals, artifacts, body parts, food, places, natural objects, people,
# weather, plants and substances. A word for anything else is a poorer guide to a picture.
CONCRETE, ABSTRACT_WEIGHT = {5, 6, 8, 13, 15, 17, 18, 19, 20, 27}, 0.88
PEOPLE, KINDS, FARTHEST_KIN = 18, {5: "animal", 20: "plant"}, 7
PARTS = ("verb", "adj", "noun")
DEEDS = {4, 10, 11, 21}  # acts, messages, events and possessions
AGREED = 0.68  # a cosine from which an icon that holds the word has it in the same sense
DEFINITION_WORDS = 12
DEFINITION_LIFT = 0.1  # a sentence lies further from an icon's name than a word does
DEFINITION_DOUBT = 0.08  # where the definition is all that the model has
SPELT_ALIKE = 0.12  # two words may be near only in their letters
KIN_SCORES = (0.8, 0.74, 0.69, 0.64)  # for a synonym's icon, and each step to a broader word's
# A kind of one of these need look nothing like its icon.
TOO_BROAD = (
    "person unit creature animal worker agent weapon equipment gear metal wood healer speaker "
    "building molecule traveler traveller plant food artifact artefact item machine device tool "
    "follower friend victim killer defender land soul platform leader adult block field cell"
)
PUNS = ("spring", "caravan", "atlas")  # the icon of this name shows a rarer sense
PORTRAITS = ("head", "face", "profile", "emblem")  # wolf-head is a wolf
# Patterns, controls, lettered cards, others' characters and marks, and what would offend.
UNFIT = re.compile(
    r"^(abstract|card|dice|inverted|perspective|logic|tarot|level|rank|battery|player)-|^.-brick"
    r"|^(?!snowflake|dna|medieval).*\d|-button$|suicide|turd|balkenkreuz|iron-cross|slavery"
    r"|underwear|egg-pod|fetus|decapitation|bowels"
    r"|amputation|female-legs|overdose|sensuousness|udder|^fat$|^(fe)?male$|hamburger-menu|twitter"
    r"|ubisoft|rapidshare|harry-potter|james-bond|metroid|samus|saiyan|pokecog|staryu|thwomp|dig-dug"
    r"|bullet-bill|super-mushroom|triforce|klingon|death-star|dragon-balls|quidditch|mighty-boosh"
    r"|^(ages|character|select|load|save|info|share|resize|click|join|led|pc|rss|cancer|private)$"
    r"|^(algeria|angola|belgium|bolivia|bulgaria|cambodia|colombia|corsica|guatemala|hungary|iraq)$"
    r"|^(kenya|latvia|libya|moldova|mongolia|nigeria|paraguay|tanzania|tunisia|uruguay|venezuela)$"
)

Scores = dict[str, float]  # by icon


class Sense(NamedTuple):
    file: int
    words: list[str]
    broader: list[str]  # the keys of senses
    definition: str


def read_wordnet(folder: Path) -> tuple[dict[str, Sense], dict[str, list[str]], set[str]]:
    """The senses of nouns; each noun's, the commonest first; and all verbs and adjectives."""

    def rows(name: str) -> list[list[str]]:
        lines = (folder / name).read_text(encoding="utf-8").splitlines()
        return [line.split() for line in lines if not line.startswith(" ")]

    senses = {}
    for key, file, _, count, *rest in rows("data.noun"):
        bar = rest.index("|")
        broader = [rest[at + 1] for at, mark in enumerate(rest[:bar]) if mark == "@"]
        definition = " ".join(rest[bar + 1 :][:DEFINITION_WORDS]).partition(";")[0]
        senses[key] = Sense(int(file), rest[: 2 * int(count, 16) : 2], broader, definition)
    nouns = {
        row[0]: common
        for row in rows("index.noun")
        if (common := [key for key in row[-int(row[2]) :] if row[0] in senses[key].words])
    }  # a sense in which the word has a capital is a name's
    verbs, adjectives, named = ({row[0] for row in rows(f"index.{part}")} for part in PARTS)
    return senses, nouns, verbs | adjectives - (named - nouns.keys())  # not Irish, or Cypriot


def embedded(texts: list[str], tokenizer: Tokenizer) -> numpy.ndarray:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    tokens = [tokenizer.encode(text).ids for text in texts]
    vectors = numpy.zeros((len(texts), 384), "float32")
    for length in set(map(len, tokens)):  # texts of one length need no padding
        alike = [number for number, ids in enumerate(tokens) if len(ids) == length]
        for start in range(0, len(alike), 256):
            batch = alike[start : start + 256]
            ids = numpy.array([tokens[number] for number in batch])
            given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors[batch] = model.run(None, given)[0].mean(axis=1)
    return vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True)


def subject(icon: str) -> list[str]:
    """The words of its name that say what it shows."""
    *first, last = re.findall("[a-z]+", icon)
    return first if first and last in PORTRAITS else [*first, last]


def by_meaning(word: str, icons: list[str], cosines: numpy.ndarray) -> Scores:
    scores = {}
    for number in numpy.argsort(-cosines)[:40]:
        icon, score = icons[number], float(cosines[number])
        parts = [part.removesuffix("s") for part in subject(icon)]
        if parts == [word.removesuffix("s")]:
            score = 1
        elif parts[-1] == word.removesuffix("s"):
            score = min(score + (0.1 if score > AGREED else 0), 0.9)
        elif word in parts:
            score = min(score + (0.06 if score > AGREED else -0.04), 0.86)
        elif any(part[:3] == word[:3] for part in parts):
            score -= SPELT_ALIKE
        scores[icon] = score
    return scores


def by_kin(
    key: str,
    senses: dict[str, Sense],
    pictured: dict[str, list[str]],
    scores: Sequence[float] = KIN_SCORES,
) -> Scores:
    """The icons of a sense, or of the nearest broader one that has any."""
    keys = [key]
    for score in scores:
        if icons := [icon for one in keys for icon in pictured.get(one, ())]:
            return dict.fromkeys(icons, score)
        keys = [broader for one in keys for broader in senses[one].broader]
    return {}


def stated(icons: list[str]) -> dict[str, Scores]:
    found: dict[str, Scores] = {}
    for words, listed in yaml.safe_load((HERE / "icon_words.yaml").read_bytes()).items():
        if unknown := {*listed.split()} - {*icons}:
            sys.exit(f"icon_words.yaml names {unknown}")
        for word in words.split():
            found[word] = {icon: 0.98 - 0.02 * at for at, icon in enumerate(listed.split())}
            if listed and word in icons and word not in PUNS:
                found[word].setdefault(word, 0.91)
    return found


def by_stated(word: str, cosines: Scores, own: dict[str, Scores]) -> Scores:
    """The icons of the stated word that is nearest in meaning: an inspection is an inspector's."""
    nearest = max(cosines, key=cosines.__getitem__)
    score = min(cosines[nearest], 0.8) - SPELT_ALIKE * (
        nearest[:3] == word[:3] and nearest[:5] != word[:5]
    )
    return {icon: score - 0.01 * at for at, icon in enumerate(own[nearest])}


def modelled(
    icons: list[str],
    words: list[str],
    definitions: dict[str, str],
    own: dict[str, Scores],
    tokenizer: Tokenizer,
) -> dict[str, Scores]:
    """What the model makes of each word that it knows, and of each definition."""
    stated_words = [word for word in own if own[word] and word.isalpha()]
    names = [*(" ".join(subject(icon)) for icon in icons), *stated_words]
    targets = embedded(names, tokenizer)
    spelt = dict(zip(words, embedded(words, tokenizer), strict=True))
    texts = sorted(set(definitions.values()))
    defined = dict(zip(texts, embedded(texts, tokenizer), strict=True))
    index = {}
    for word in {*spelt, *definitions}:
        views = [targets @ spelt[word]] if word in spelt else []
        if word in definitions:
            views.append(targets @ defined[definitions[word]] + DEFINITION_LIFT)
        cosines = numpy.mean(views, axis=0) - (0 if word in spelt else DEFINITION_DOUBT)
        near = dict(zip(stated_words, cosines[len(icons) :].tolist(), strict=True))
        index[word] = best_of(
            by_meaning(word, icons, cosines[: len(icons)]), by_stated(word, near, own)
        )
    return index


def best_of(first: Scores, second: Scores) -> Scores:
    return {icon: max(first.get(icon, 0), second.get(icon, 0)) for icon in first | second}


def main() -> None:
    folder = Path(sys.argv[1])
    senses, nouns, others = read_wordnet(folder)
    with zipfile.ZipFile(ICONS / "game-icons.zip") as archive:
        icons = [name for name in archive.namelist() if not UNFIT.search(name)]
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    known = tokenizer.get_vocab().keys() & {*nouns, *others}
    words = sorted(known | {part for icon in icons for part in icon.split("-")})
    first = {word: senses[keys[0]] for word, keys in nouns.items() if word.isalpha()}
    definitions = {
        word: f"{sense.words[0].replace('_', ' ')}: {sense.definition}"
        for word, sense in first.items()
        if word in known or sense.file in CONCRETE | DEEDS
    }
    concrete = {word for word, sense in first.items() if sense.file in CONCRETE}
    own = stated(icons)
    index = modelled(icons, words, definitions, own, tokenizer)

    pictured: dict[str, list[str]] = {}  # by a sense's key
    for word in sorted(concrete - {*TOO_BROAD.split()}):
        sure = (icon for icon, score in own.get(word, index[word]).items() if score > 0.9)
        pictured.setdefault(nouns[word][0], []).extend(sure)
    for word in concrete:
        kin = by_kin(nouns[word][0], senses, pictured)
        # The model must agree about a word that it knows, which may have other senses.
        agreed = {icon: s for icon, s in kin.items() if word not in known or icon in index[word]}
        index[word] = best_of(index[word], agreed)

    entries = {}
    for word in {*index, *own}:
        weight = (
            ABSTRACT_WEIGHT if word not in concrete and (word in first or word in others) else 1
        )
        scores = {icon: s * weight for icon, s in index.get(word, {}).items() if s >= LEAST}
        if word in own:
            more = {} if word in PUNS or not own[word] else scores
            scores = {icon: min(score, 0.8) for icon, score in more.items()} | own[word]
        best = sorted(scores.items(), key=lambda one: (-one[1], one[0]))[:MOST_ICONS]
        if best or word in known or word in own:
            entries[word] = "".join(f" {icon} {round(100 * score)}" for icon, score in best)
    for word, keys in nouns.items():
        if word in first and first[word].file == PEOPLE and entries.get(word):
            entries[f"{word}:person"] = ""
        for file, kind in KINDS.items():
            key = next((key for key in keys if senses[key].file == file), None)
            is_wanted = key and (word not in own or key == keys[0])
            if key and is_wanted and (kin := by_kin(key, senses, pictured, [0.9] * FARTHEST_KIN)):
                own_icons = entries.get(word) if key == keys[0] and word in own else ""
                listed = "".join(f" {icon} 90" for icon in [*kin][:MOST_ICONS])
                entries.setdefault(f"{word}:{kind}", own_icons or listed)
    for plural, singular, *_ in map(str.split, (folder / "noun.exc").read_text().splitlines()):
        if entries.get(singular):
            entries.setdefault(plural, entries[singular])
    lines = sorted(
        word + entry for word, entry in entries.items() if re.fullmatch("[a-z][a-z:-]+", word)
    )
    (ICONS / "words.xz").write_bytes(lzma.compress("\n".join(lines).encode()))
    print(f"{len(lines)} words")


if __name__ == "__main__":
    main()
