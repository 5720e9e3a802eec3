import hashlib
import http.client
import sys
import threading
from contextlib import closing

import pytest

from pnp.preview.secret import secret_for
from pnp.preview.server import Server
from pnp.storage.printers import config_folder


@pytest.fixture
def server():
    with Server(0) as server:
        server.session = None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def get(server, path):
    with closing(http.client.HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.headers["Location"] or reply.read().decode()


def test_nothing_is_read_without_the_secret(server):
    assert get(server, f"/{server.secret}/")[0] == 200
    for start in ("/", "//", "/%C3%A9/", f"/{server.secret[:-1]}/", f"/{secret_for(1)}/"):
        for path in ("", "state", "app.js", "pdf/cards.pdf"):
            status, text = get(server, start + path)
            assert (status, server.secret in text) == (403, False)


def test_the_address_on_a_browsers_command_line_works_once(server):
    path = f"/{server.ticket}/"
    assert server.secret not in server.launch_url
    assert get(server, path) == (302, f"/{server.secret}/")
    assert get(server, path)[0] == 403


def test_a_server_proves_that_it_knows_the_secret(server):
    proof = hashlib.sha256(f"abc {server.secret}".encode()).hexdigest()
    assert get(server, "/knock?abc") == (200, proof)


def test_the_secret_lasts_and_is_the_users_own(tmp_path, monkeypatch):
    mine = secret_for(8765)
    assert mine == secret_for(8765)
    assert sys.platform == "win32" or (config_folder() / "key").stat().st_mode & 0o077 == 0
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path))
    assert mine != secret_for(8765)
