FILES = {
    "game.yaml": """\
        title: Wild
        title@fr: Sauvage
        strings:
          attack: Attack
          attack@fr: Attaque
          guard: Guard
        rulebook: {file: rules.md, forms: [zine]}
        rulebook@fr: regles.md
        decks:
          a: {cards: a.csv}
          b:
            cards:
              - name: Owl
                name@fr: Hibou
                parts:
                  - {text: One, text@fr: Un}
                  - {text: Two}
    """,
    "a.csv": "Title,title@fr,Effect,Effect @ FR,Effect@pt_br,HP\n"
    "Wolf,Loup,Bite,Mords,,1\nBear,Ours,Hug,,Abraça,2\nRat,Rat,,,,3\n",
}


def test_the_original_has_no_trace_of_its_translations(load):
    for lang in (None, "EN"):
        loaded = load(FILES, lang)
        game = loaded.game
        assert (game.title, game.language, game.origin.lang) == ("Wild", "en", None)
        assert game.translations == ["fr", "pt-BR"]
        assert loaded.cards[0].fields == {"title": "Wolf", "effect": "Bite", "hp": 1}
        assert not loaded.problems


def test_a_language_replaces_text_and_keeps_ids(load):
    loaded = load(FILES, "fr")
    game = loaded.game
    assert (game.title, game.language, game.origin.lang) == ("Sauvage", "fr", "fr")
    assert game.strings == {"attack": "Attaque", "guard": "Guard"}
    assert (game.rulebook.file, game.rulebook.forms) == ("regles.md", ("zine",))
    wolf, bear, _, owl = loaded.cards
    assert (wolf.id, wolf.name, wolf.span_of("effect").cell) == ("wolf", "Loup", "D2")
    assert (bear.fields["effect"], bear.span_of("effect").cell) == ("Hug", "C3")
    assert (owl.id, owl.fields["parts"]) == ("owl", [{"text": "Un"}, {"text": "Two"}])
    assert game.span("title").line == 2


def test_what_is_missing_is_reported_for_that_language(load):
    found = load(FILES, "fr").problems
    assert {one.code for one in found} == {"missing-translation"}
    assert [(str(one.span), one.component, one.card) for one in found] == [
        ("a.csv:3", "a", "bear"), ("game.yaml:6", None, None), ("game.yaml:17", "b", "owl"),
    ]  # fmt: skip
    assert found[0].span.cell == "D3"
    assert "rulebook" in {one.component for one in load(FILES, "pt-br").problems}


def test_an_unknown_language_names_those_that_exist(load):
    [found] = load(FILES, "de").problems
    assert found.severity == "error"
    assert "en, fr, pt-BR" in found.hint


def test_a_translation_needs_an_original(load):
    [found] = load({"c.csv": "name,text,txet@fr\nA,a,b"}).problems
    assert (found.code, found.hint) == ("unknown-key", 'Did you mean "text"?')


def test_a_box_points_out_its_untranslated_subtitle(load):
    settings = "subtitle: After dark\ndecks: {a: {cards: [{name: Owl, name@fr: Hibou}]}}\n"
    assert not load({"game.yaml": settings}, "fr").problems
    [found] = load({"game.yaml": f"{settings}boxes: {{tuck: {{}}}}"}, "fr").problems
    assert (found.severity, found.message) == ("warning", "the subtitle has no translation into fr")
