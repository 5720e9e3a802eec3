from pnp.storage.shell import command_line


def test_powershell_is_given_each_word_as_text(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    words = ("-o", r"C:\games\out", "--low-ink", "My $5 game", "King’s", "a,b", "a&b", "it's")
    assert command_line(*words) == (
        r"-o C:\games\out --low-ink 'My $5 game' 'King’’s' 'a,b' 'a&b' 'it''s'"
    )
