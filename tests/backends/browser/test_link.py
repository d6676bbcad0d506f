"""Who may use a link, and what a page may say on it. The pages here are played by Python."""

import hashlib
import http.client
import json
import os
import ssl
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gpuprobe.backends import protocol as p
from gpuprobe.backends.browser import link as links
from gpuprobe.backends.browser.link import Link
from gpuprobe.backends.browser.replies import _NEEDED_LIMITS
from gpuprobe.backends.browser.visitor import Visitor, link_at
from gpuprobe.errors import DeviceGone, GpuFailure, InputError

DESCRIBED = {
    "type": "Described",
    "runtime": "Chrome",
    "version": "1",
    "about": {"vendor": "arm", "architecture": "valhall"},
    "features": [],
    "limits": dict.fromkeys(_NEEDED_LIMITS, 256),
}
RUN = p.Run([p.Submission([], clocked=True)], 2, [p.Range("a", 0, 4)])
RAN = {"type": "Ran", "stamps": 1, "clocks": [{"wall_us": 5, "processor_us": 0}], "reads": [2]}
BLOBS = bytes(16), bytes(4)


def framed(reply, *blobs):
    parts = [reply if isinstance(reply, bytes) else json.dumps(reply).encode(), *blobs]
    return struct.pack(f"<{1 + len(parts)}Q", len(parts), *map(len, parts)) + b"".join(parts)


def get(link, path, connection=None, **headers):
    with closing(connection or http.client.HTTPConnection("127.0.0.1", link.port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def join(address, origin=...):
    own = "http://" + urlsplit(address).netloc
    socket = address.replace("http", "ws", 1) + "socket"
    return connect(socket, origin=own if origin is ... else origin, proxy=None, close_timeout=0.1)


@pytest.fixture
def link():
    with Link() as link:
        yield link


@pytest.fixture
def exchange():
    """Opens a page's device, has it answer a request with these bytes, and gives the reply."""
    with ThreadPoolExecutor(1) as thread, closing(backend := Visitor(None)):

        def play(answers):
            with join(link_at(None).address) as page, suppress(ConnectionClosed):
                requests = (each for each in page if isinstance(each, bytes))
                for _, answer in zip(requests, answers, strict=False):
                    page.send(answer)

        def ask(request, answer):
            is_open = isinstance(request, p.Open)
            thread.submit(play, [answer] if is_open else [framed(DESCRIBED), answer])
            opened = backend.ask(p.Open(None), 5)
            return opened if is_open else backend.ask(request, 5)

        yield ask


def test_it_serves_its_own_page_and_nothing_else(link):
    path = urlsplit(link.address).path
    assert link.address.startswith("http://127.0.0.1:")
    assert "<title>gpuprobe" in get(link, path)[1]
    assert get(link, path + "backend.mjs", Host="localhost:1234")[0] == 200
    for name in ["../link.py", "..%2flink.py", "../node/main.mjs", "main.mjs", "/page.mjs"]:
        assert get(link, path + name) == (404, "Not found.\n")


def test_a_wrong_secret_gets_nothing(link):
    secret = urlsplit(link.address).path.strip("/")
    with Link() as other:
        stale = urlsplit(other.address).path.strip("/")
    for wrong in ["", stale, secret[:-1], secret + "x", "%ff"]:
        assert get(link, f"/{wrong}/")[0] == get(link, f"/{wrong}/page.mjs")[0] == 403
        with pytest.raises(InvalidStatus, match="403"), join(link.address.replace(secret, wrong)):
            pass
    assert link.accept(0) is None


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1:1", "null", None])
def test_a_foreign_origin_is_refused(link, origin):
    with pytest.raises(InvalidStatus, match="403"), join(link.address, origin):
        pass
    assert link.accept(0) is None


@pytest.mark.parametrize("host", ["example.test", "127.0.0.1.example.test", "[", ""])
def test_a_foreign_name_for_this_machine_is_refused(link, host):
    assert get(link, urlsplit(link.address).path, Host=host, Origin=f"http://{host}")[0] == 403


def test_a_second_page_does_not_displace_the_first(link):
    with join(link.address):
        first = link.accept(5)
        with pytest.raises(InvalidStatus, match="409"), join(link.address):
            pass
        assert not first.is_closed


def test_off_loopback_it_speaks_only_tls(monkeypatch):
    monkeypatch.setattr(links, "_is_loopback", lambda host: False)
    with Link() as link:
        path = urlsplit(link.address).path
        with pytest.raises((ConnectionError, http.client.HTTPException)):
            get(link, path)
        pem = ssl.get_server_certificate(("127.0.0.1", link.port))
        trusting = ssl.create_default_context(cadata=pem)
        secure = http.client.HTTPSConnection("127.0.0.1", link.port, context=trusting)
        assert link.address.startswith("https://") and get(link, path, secure)[0] == 200
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).digest().hex(":").upper()
    assert link.fingerprint == fingerprint
    Path("own.pem").write_text(pem)
    monkeypatch.setenv("GPUPROBE_CERTIFICATE", "own.pem")
    with pytest.raises(
        InputError, match=r"own\.pem, which is not a PEM file with a certificate and"
    ):
        Link()


@pytest.mark.parametrize(
    ("place", "words"),
    [("0.0.0.0", "name one address: .*127.0.0.1"), ("a:b", "HOST:PORT"), ("a/b", "HOST:PORT")],
)
def test_a_place_that_is_no_address(place, words):
    with pytest.raises(InputError, match=words):
        Visitor(place)


def test_a_right_reply_is_taken(exchange):
    assert exchange(RUN, framed(RAN, *BLOBS)).clocks == [p.Clocked(5, 0)]


def clocked(wall_us):
    return framed(RAN | {"clocks": [{"wall_us": wall_us, "processor_us": 0}]}, *BLOBS)


OPEN, COLLECT = p.Open(None), p.Collect(["a"])
OFFENCES = {
    "an oversized message": (RUN, struct.pack("<2Q", 1, 1 << 40), "1,099,511,627,776 bytes"),
    "an oversized piece": (RUN, bytes((1 << 20) + 1), "a piece of more than"),
    "countless parts": (RUN, struct.pack("<Q", 1 << 60), "parts"),
    "no parts": (RUN, bytes(8), "0 parts"),
    "a short read": (RUN, framed(RAN, bytes(16), bytes(3)), "amounts of data"),
    "few stamps": (RUN, framed(RAN, bytes(8), bytes(4)), "amounts of data"),
    "a missing read": (RUN, framed(RAN | {"reads": []}, *BLOBS), "amounts of data"),
    "a blob past the end": (RUN, framed(RAN | {"reads": [3]}, *BLOBS), "blob"),
    "a blob before the start": (RUN, framed(RAN | {"reads": [-1]}, *BLOBS), "blob"),
    "a blob by name": (RUN, framed(RAN | {"stamps": "1"}, *BLOBS), "blob"),
    "a missing clock": (RUN, framed(RAN | {"clocks": []}, *BLOBS), "times"),
    "a negative time": (RUN, clocked(-1), "times"),
    "an endless time": (RUN, clocked(1e300), "times"),
    "another's reply": (RUN, framed({"type": "Done"}), "Done"),
    "no JSON": (RUN, framed(b"\x80\x04\x1b[2J"), "malformed"),
    "deep JSON": (OPEN, framed(b'{"type":"Described","about":{"a":' + b"[" * 99999), "recursion"),
    "no outcome": (COLLECT, framed({"type": "Compiled", "outcomes": {}}), "pipelines"),
    "other outcomes": (COLLECT, framed({"type": "Compiled", "outcomes": {"b": {}}}), "pipelines"),
    "a negative rest": (p.Rest(0), framed({"type": "Rested", "busy_s": -1}), "time"),
    "no limits": (OPEN, framed(DESCRIBED | {"limits": {}}), "without the limit"),
    "escapes in a feature": (OPEN, framed(DESCRIBED | {"features": ["a\x1b[2J"]}), "features"),
}


@pytest.mark.parametrize("offence", OFFENCES)
def test_a_page_that_breaks_the_protocol_is_cut_off(exchange, offence):
    request, answer, words = OFFENCES[offence]
    with pytest.raises(DeviceGone, match=f"broke the protocol with .*{words}"):
        exchange(request, answer)


def test_a_pages_names_cannot_command_a_terminal(exchange):
    said = {"runtime": "a\x1b[2J\nb", "about": {"description": "\u202ec\x07" + "d" * 9999}}
    name = exchange(OPEN, framed(DESCRIBED | said)).device.name
    assert name.isprintable() and len(name) < 200


def test_nor_can_its_errors(exchange):
    with pytest.raises(GpuFailure) as failure:
        exchange(RUN, framed({"type": "Failure", "words": "a\x1b[2J\nb" * 9999}))
    assert str(failure.value).isprintable() and len(str(failure.value)) < 9999


def test_a_page_cannot_make_up_statistics(exchange):
    outcomes = {"a": {"statistics": {"registers": 1}, "assembly": "nop"}}
    report = exchange(COLLECT, framed({"type": "Compiled", "outcomes": outcomes})).outcomes["a"]
    assert (report.statistics, report.assembly) == ({}, None)


def test_adb_lends_the_port_to_each_phone_until_the_end():
    (adb := Path("adb")).write_text(
        '#!/bin/sh\necho "$@" >> calls\n'
        "[ $1 = devices ] && printf 'List\\r\\nA1\\tdevice\\r\\nB2\\tunauthorized\\r\\n'\n"
        "exit 0\n"
    )
    adb.chmod(0o755)
    script = "from gpuprobe.backends.browser.visitor import Visitor; Visitor(None)"
    env = os.environ | {"PATH": str(Path.cwd())}
    said = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    port = urlsplit(next(each for each in said.stderr.split() if "://" in each)).port
    assert Path("calls").read_text().splitlines() == [
        "devices",
        f"-s A1 reverse tcp:{port} tcp:{port}",
        f"-s A1 reverse --remove tcp:{port}",
    ]
    assert "works on A1" in said.stderr and "B2 (unauthorized)" in said.stderr
    assert "█" in said.stderr
