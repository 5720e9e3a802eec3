"""Remake templates/icons/words.xz, the index from English words to the icons that fit them.

    pip install onnxruntime "tokenizers<1" huggingface_hub numpy pyyaml
    python scripts/make_icon_index.py /usr/share/wordnet

The argument is the folder of WordNet 3.0's files (Debian's wordnet-base). It takes about four
minutes on one core. It uses the icons that templates/art/ has drawings for, or colours as pictures.

A word has the icons that icon_words/ states for it, or else those that are named for it. Any other
noun borrows from such a word: from the nearest that WordNet says it is a kind of, or else from the
nearest in meaning. all-MiniLM-L6-v2 measures that, from the word and WordNet's definition of it.

Each line of the index is a word, and then its kind and icons if it has any. The kinds are the files
of icon_words/, `doer` for another person, `cousin` for a borrowed creature, and `guess` for a
borrowed thing or deed. A line such as `pike:animal` has one sense alone. A borrower takes its
lender's senses too, and a verb borrows from a broader one, in the sense `event`.
"""

import lzma
import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy
import onnxruntime
import yaml
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

HERE = Path(__file__).parent
TEMPLATES = HERE.parent / "templates"
MODEL = "Xenova/all-MiniLM-L6-v2"
# WordNet's files of animals, artifacts, body parts, food, places, natural objects, people,
# weather, plants and substances; and those of acts, messages, events and possessions.
CONCRETE, DEEDS = {5, 6, 8, 13, 15, 17, 18, 19, 20, 27}, {4, 10, 11, 21}
ANIMALS, ARTIFACTS, PEOPLE, PLANTS = 5, 6, 18, 20
VERB_KIN, NEAR_KIN, FAR_KIN = 2, 3, 8  # senses tried, from a word's own to ever broader ones
MOST_ICONS, DEFINITION_WORDS = 4, 12
NEAR, AGREED = 0.72, 0.52  # cosines: enough alone, and enough to bear WordNet out
# WordNet's files of happenings and states. On an event's card, a looser guess at one will do.
HAPPENINGS = (4, 11, 22, 26)
NEARER_THAN_NONE = 0.58
DEFINITION_LIFT = 0.1  # a sentence lies further from a word than another word does
DEFINITION_DOUBT = 0.08  # where the definition is all that the model has
SPELT_ALIKE = 0.12  # two words may be near only in their letters
# A kind of one of these need look nothing like its icon.
TOO_BROAD = (
    "equipment gear metal building molecule artifact artefact item machine device tool land cell "
    "structure object good material system component module action event move location place "
    "region room box plate chamber mechanism vehicle work skill ability hand fuel creature beast "
    "animal container organ vessel standard pick charge reaction shield weapon trade plan time "
    "storage study science power travel path wound disease plague craft repair paper "
    "fruit drink food salt note order deed crime gift medicine pot band "
    "find help hurt return pay share wait offer code"
)
ERAS = ("old", "now", "space")  # the senses that are lent
SUFFIXES = ("ship", "hood", "ward", "ring", "king", "wing")
PORTRAITS = ("head", "face", "profile", "emblem")  # wolf-head is a wolf


class Sense(NamedTuple):
    file: int
    words: list[str]
    broader: list[str]  # the keys of senses
    definition: str


class Entry(NamedTuple):
    kind: str = ""
    icons: tuple[str, ...] = ()


class WordNet:
    def __init__(self, folder: Path) -> None:
        def rows(name: str) -> list[list[str]]:
            lines = (folder / name).read_text(encoding="utf-8").splitlines()
            return [line.split() for line in lines if not line.startswith(" ")]

        self.senses: dict[str, Sense] = {}
        for key, file, part, count, *rest in (*rows("data.noun"), *rows("data.verb")):
            bar = rest.index("|")
            broader = [part + rest[at + 1] for at, mark in enumerate(rest[:bar]) if mark == "@"]
            definition = " ".join(rest[bar + 1 :][:DEFINITION_WORDS]).partition(";")[0]
            words = rest[: 2 * int(count, 16) : 2]
            self.senses[part + key] = Sense(int(file), words, broader, definition)
        # Each noun's senses, the commonest first. One in which it has a capital is a name's.
        self.nouns = {
            word: common
            for word, _, count, *rest in rows("index.noun")
            if word.isalpha()
            and (keys := [f"n{key}" for key in rest[-int(count) :]])
            and (common := [key for key in keys if word in self.senses[key].words])
        }
        self.verbs = {row[0]: f"v{row[-int(row[2])]}" for row in rows("index.verb")}  # first senses
        self.adjectives = {row[0] for row in rows("index.adj")}
        self.plurals = {row[0]: row[1] for row in rows("noun.exc")}

    def first(self, word: str) -> Sense:
        return self.senses[self.nouns[word][0]]

    def kin(self, key: str, steps: int) -> Iterator[str]:
        """The sense, and then ever broader ones."""
        keys = [key]
        for _ in range(steps):
            yield from keys
            keys = [broader for one in keys for broader in self.senses[one].broader]

    def heads(self, word: str) -> Iterator[str]:
        """Its endings that its definition has as words: a whetstone is a flat stone."""
        defining = self.first(word).definition.split()
        return (word[at:] for at in range(3, len(word) - 3) if word[at:] in defining)

    def is_person(self, word: str) -> bool:
        """In its commonest sense; or in the next, for a word such as "walker"."""
        keys = self.nouns[word][: 2 if word.endswith("er") else 1]
        kin = (self.senses[one] for key in keys for one in self.kin(key, FAR_KIN))
        return self.first(word).file != ANIMALS and any(one.words[0] == "person" for one in kin)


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


def pictures() -> list[str]:
    lines = (TEMPLATES / "art" / "colorings.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return sorted({*(icon for icon, pose, *_ in rows if "?" not in pose), *drawn_icons()})


def drawn_icons() -> set[str]:
    files = (file for file in TEMPLATES.glob("art/drawn/*.toml") if file.stem != "emblems")
    tables = (tomllib.loads(file.read_text("utf-8")) for file in files)
    drawn = " ".join(entry["icons"] for table in tables for entry in table.values())
    return {one.partition(":")[0] for one in drawn.split()}


def stated(icons: list[str]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for file in sorted((HERE / "icon_words").glob("*.yaml")):
        for words, listed in yaml.safe_load(file.read_bytes()).items():
            if faults := ({*listed.split()} - {*icons}) | (found.keys() & words.split()):
                sys.exit(f"{file.name}: {faults} are no pictures, or are stated twice")
            entry = Entry(file.stem, tuple(listed.split())) if listed else Entry()
            found |= dict.fromkeys(words.split(), entry)
    return found


def named(icons: list[str], own: dict[str, Entry], wordnet: WordNet) -> dict[str, Entry]:
    """Each icon under its whole name, and under the noun that its name ends with.

    A "dragon shield" is left to the drawing of a shield, but a "sea star" is no star.
    """
    drawn = drawn_icons()
    phrases = {word for sense in wordnet.senses.values() for word in sense.words}
    found: dict[str, Entry] = {}
    for icon in sorted(icons, key=lambda icon: (icon.count("-"), icon)):
        *first, noun = re.findall("[a-z]+", icon)
        is_portrait = first and noun in PORTRAITS
        noun = first.pop() if is_portrait else noun
        kind = own[noun].kind if noun in own else ""
        if not kind and noun in wordnet.nouns:
            is_animal = wordnet.first(noun).file == ANIMALS
            is_person = wordnet.is_person(noun) and not noun.endswith(("er", "or"))  # calculator
            kind = "creature" if is_animal else "doer" * is_person
        entry = Entry(kind if kind in ("creature", "person", "doer") else "thing", (icon,))
        is_mere_kind = first and not drawn.isdisjoint(own.get(noun, Entry()).icons[:1])
        if icon in drawn or not is_mere_kind or "_".join([*first, noun]) in phrases:
            found.setdefault("-".join([*first, noun]), entry)
        if first and noun in wordnet.nouns and wordnet.first(noun).file in CONCRETE:
            found.setdefault(noun, entry._replace(kind=entry.kind.replace("thing", "guess")))
    found = {word: entry for word, entry in found.items() if word.removesuffix("s") not in own}
    singular = {word[:-1]: entry for word, entry in found.items() if re.search("[^s]s$", word)}
    return found | {
        word: entry
        for word, entry in singular.items()
        if word in wordnet.nouns and found.get(word, Entry("guess")).kind == "guess"
    }


def meanings(
    words: list[str], known: set[str], wordnet: WordNet, tokenizer: Tokenizer
) -> Iterator[tuple[numpy.ndarray, float]]:
    """For each word, a vector and what to add to its cosines."""
    spelt = sorted(known.intersection(words))
    definitions = {
        word: f"{sense.words[0].replace('_', ' ')}: {sense.definition}"
        for word in words
        for sense in [wordnet.first(word)]
    }
    texts = [*spelt, *sorted(set(definitions.values()))]
    vectors = dict(zip(texts, embedded(texts, tokenizer), strict=True))
    for word in words:
        if word in known:
            yield (vectors[word] + vectors[definitions[word]]) / 2, DEFINITION_LIFT / 2
        else:
            yield vectors[definitions[word]], DEFINITION_LIFT - DEFINITION_DOUBT


def borrowed(
    sure: dict[str, Entry], known: set[str], wordnet: WordNet, tokenizer: Tokenizer
) -> dict[str, Entry]:
    """Entries for the nouns that are not `sure`, and for each noun as an animal and as a plant."""
    nouns = sure.keys() & wordnet.nouns.keys() - {*TOO_BROAD.split()}
    lenders = sorted(word for word in nouns if sure[word].icons)
    places = {word: at for at, word in enumerate(lenders)}
    targets = embedded(lenders, tokenizer)
    kinds = numpy.array([sure[word].kind for word in lenders])
    by_sense: dict[str, str] = {}
    for word in lenders:
        keys = wordnet.nouns[word]
        animals = [key for key in keys if wordnet.senses[key].file == ANIMALS]
        by_sense.setdefault([*animals * (sure[word].kind == "creature"), *keys][0], word)

    def kin(key: str, steps: int) -> str:
        return next((by_sense[one] for one in wordnet.kin(key, steps) if one in by_sense), "")

    found, other_senses = {}, defaultdict(list)
    for word, colon, sense in (key.partition(":") for key in sure):
        other_senses[word] += [sense] * bool(colon)
    for word, keys in wordnet.nouns.items():
        for file, sense, kind in ((ANIMALS, "animal", "cousin"), (PLANTS, "plant", "thing")):
            key = next((key for key in keys if wordnet.senses[key].file == file), "")
            is_usual = key == keys[0] or sure.get(word, Entry()).kind == "creature"
            is_usual &= word not in wordnet.adjectives or word in sure  # a husky is lent no other
            is_usual |= file == ANIMALS and word in sure  # a drum is no fish
            if key and not is_usual and (lender := kin(key, FAR_KIN)):
                found[f"{word}:{sense}"] = Entry(kind, sure[lender].icons)
    words = [
        word
        for word in sorted(wordnet.nouns.keys() - sure.keys())
        if word in known or wordnet.first(word).file in CONCRETE | DEEDS
        if word not in wordnet.adjectives or word.endswith(("er", "ant", "ent", "ist", "ian"))
    ]
    for word, (vector, lift) in zip(words, meanings(words, known, wordnet, tokenizer), strict=True):
        cosines, file = targets @ vector + lift, wordnet.first(word).file
        steps = FAR_KIN if file in (ANIMALS, PLANTS) else NEAR_KIN - (file not in CONCRETE)
        lender = kin(wordnet.nouns[word][0], steps)
        if lender and word in known and cosines[places[lender]] < AGREED:
            lender = ""
        lender = lender or next(filter(places.__contains__, wordnet.heads(word)), "")
        nearest = lenders[cosines.argmax()]
        doubt = SPELT_ALIKE * (nearest[:3] == word[:3] and nearest[:5] != word[:5])
        if not lender and file != PLANTS and is_plain(word, sure) and not wordnet.is_person(word):
            continue  # its parts say more than a guess
        lender = lender or (nearest if cosines.max() - doubt >= NEAR else "")
        lent = sure.get(lender, Entry())
        if not lender and file in HAPPENINGS:
            best = (cosines * (kinds == "deed")).argmax()
            if cosines[best] - SPELT_ALIKE * (lenders[best][:3] == word[:3]) >= NEARER_THAN_NONE:
                found[f"{word}:event"] = Entry("guess", sure[lenders[best]].icons[:MOST_ICONS])
        if wordnet.is_person(word):
            found[word] = Entry("doer", (lent if lent.kind == "person" else sure["person"]).icons)
        elif lent.kind == "creature" and file in (ANIMALS, PEOPLE):  # which has monsters too
            found[word] = Entry("cousin", lent.icons)
        elif lent.kind in ("thing", "deed"):
            for sense in ("", *(f":{one}" for one in other_senses[lender] if one in ERAS)):
                found[word + sense] = Entry("guess", sure[lender + sense].icons[:MOST_ICONS])
    return found


def verb_forms(verb: str) -> set[str]:
    """Some are misspelt, which does no harm."""
    stems = verb.removesuffix("e"), *[verb + verb[-1]] * bool(re.search("[aeiou][bgmnpt]$", verb))
    return {stem + end for stem in stems for end in ("ing", "ed")}


def inflected(own: dict[str, Entry], wordnet: WordNet) -> dict[str, Entry]:
    """Trading is as a trade is. As an event, so is a kind of trading, and a flooding is a flood."""
    verbs = {word: own[word] for word in sorted(own.keys() & wordnet.verbs.keys())}
    deeds = {word: entry for word, entry in verbs.items() if entry.kind == "deed"}
    broad = TOO_BROAD.split()
    lenders = {wordnet.verbs[word]: entry for word, entry in deeds.items() if word not in broad}
    found = {}
    for verb, key in wordnet.verbs.items():
        lent = next((lenders[one] for one in wordnet.kin(key, VERB_KIN) if one in lenders), None)
        guess = lent and Entry("guess", lent.icons[:MOST_ICONS])
        entry = own.get(f"{verb}:event") or verbs.get(verb) or guess
        if entry and entry.kind in ("thing", "deed", "guess"):
            forms = ({verb} | verb_forms(verb)) - own.keys()
            found |= {f"{form}:event": entry for form in forms}
    return found | {form: entry for verb, entry in deeds.items() for form in verb_forms(verb)}


def is_plain(word: str, sure: dict[str, Entry]) -> bool:
    """Whether a compound means what its parts do, as a kingship does not."""
    halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 3))
    return any(first in sure and last in sure and last not in SUFFIXES for first, last in halves)


def main() -> None:
    wordnet, icons = WordNet(Path(sys.argv[1])), pictures()
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    english = {*wordnet.nouns, *wordnet.verbs, *wordnet.adjectives}
    known = tokenizer.get_vocab().keys() & english
    own = stated(icons)
    by_name = named(icons, own, wordnet)
    sure = {word: entry for word, entry in by_name.items() if entry.kind != "guess"} | own
    # These are listed with no icons, so that they are not taken for compounds: flag-rant.
    whole = {
        word
        for word in english
        if any({word[:cut], word[cut:]} <= known for cut in range(3, len(word) - 2))
        and not is_plain(word, sure)
    }
    made = {word for word in wordnet.nouns if wordnet.first(word).file == ARTIFACTS}
    whole |= {word for word in made if not is_plain(word, sure)}  # nor for invented names
    entries = dict.fromkeys(known | whole, Entry())
    doers = {f"{verb.removesuffix('e')}er" for verb in known & wordnet.verbs.keys() if verb[3:]}
    entries |= dict.fromkeys(doers - english, Entry("doer", own["person"].icons))  # a bringer
    entries |= by_name | borrowed(sure, known, wordnet, tokenizer) | inflected(own, wordnet) | sure
    for plural, singular in wordnet.plurals.items():
        if singular in sure and plural not in sure:
            entries[plural] = sure[singular]
    lines = sorted(
        " ".join((word, entry.kind, *entry.icons)).strip()
        for word, entry in entries.items()
        if re.fullmatch("[a-z][a-z:-]+", word)
    )
    (TEMPLATES / "icons" / "words.xz").write_bytes(lzma.compress("\n".join(lines).encode()))
    print(f"{len(lines)} words")


if __name__ == "__main__":
    main()
