import io
from functools import cache

import pytest
from PIL import Image


@cache
def png():
    Image.new("RGB", (900, 900), "teal").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


TWO = "{name: A, text: '{gold}'}, {name: B, text: '{gold}'}"


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("decks: {d: {cards: [{name: A, text: '{coinn}'}]}}", "unknown-icon"),
        ("decks: {d: {cards: [{text: '{coinn}'}], front: plain, back: plain}}", "unknown-icon"),
        ("decks: {d: {cards: [{name: A, icon: coinn}]}}", "unknown-icon"),
        ("tokens: {t: {cards: [{name: A, icon: coinn}]}}", "unknown-icon"),
        ("dice: {m: {faces: [1, 2, 3, '{coinn}']}}", "unknown-icon"),
        ("dice: {m: {faces: [1, 2, 3, 4, 5, {icon: coinn}]}}", "unknown-icon"),
        (f"icons: {{gold: coinn}}\ndecks: {{d: {{cards: [{TWO}], front: plain}}}}", "unknown-icon"),
        ("theme: {icon: coinn}\ndecks: {d: {cards: [{name: A}], back: back}}", "unknown-icon"),
        ("decks: {d: {cards: [{name: A, image: none.png}]}}", "missing-file"),
        ("decks: {d: {cards: [{name: A, image: ../art.png}]}}", "outside-folder"),
        ("decks: {d: {cards: [{name: A, image: ART.png}]}}", "file-case"),
        ("decks: {d: {cards: [{name: A}, {name: B}], front: none.html}}", "missing-file"),
        ("decks: {d: {cards: [{name: A}], back: bakc}}", "missing-file"),
        ("dice: {m: {faces: d6, template: none.yaml}}", "missing-file"),
        ("decks: {d: {cards: [{power: 3}], front: plain}}", "unknown-field"),
        ("title: Empty", "nothing-to-print"),
        ("decks: {d: {cards: [{name: A, copies: 0}]}}", "nothing-to-print"),
    ],
)
def test_one_fault_is_one_diagnostic_with_or_without_rendering(check, settings, code):
    files = {"art.png": png()}
    found = check(settings, files, "--data-only")
    assert [one["code"] for one in found] == [code]
    assert check(settings, files) == found
