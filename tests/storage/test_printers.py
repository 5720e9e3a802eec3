import json

import pytest

from pnp.diagnostics import Problem
from pnp.storage.printers import Printer, load_printer, save_printer


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path))
    return tmp_path / "printers.json"


def test_saving_keeps_the_other_printers(saved):
    for name, offset in (("home", (1, 1)), ("../Zoë's", (0, 2)), ("home", (3, -1))):
        assert save_printer(Printer(name, offset)) == saved
    assert load_printer("home").offset == (3, -1)
    assert load_printer("../Zoë's").offset == (0, 2)
    assert json.loads(saved.read_bytes())["format"] == 1


def test_an_unknown_printer_gets_a_suggestion():
    save_printer(Printer("office"))
    with pytest.raises(Problem) as raised:
        load_printer("ofice")
    assert (raised.value.code, raised.value.hint) == ("unknown-printer", 'Did you mean "office"?')


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", "syntax"),
        ('{"format": 2}', "unsupported-format"),
        ('{"format": 1, "printers": {"a": {"offset": [1, NaN]}}}', "invalid-value"),
        ('{"format": 1, "printers": []}', "invalid-value"),
    ],
)
def test_a_broken_file_is_reported_and_not_overwritten(saved, text, code):
    saved.write_text(text)
    with pytest.raises(Problem) as raised:
        save_printer(Printer("home"))
    assert (raised.value.code, saved.read_text()) == (code, text)


@pytest.mark.parametrize("printer", [Printer(" "), Printer("home", (40, 0))])
def test_nonsense_is_not_saved(saved, printer):
    with pytest.raises(Problem):
        save_printer(printer)
    assert not saved.exists()
