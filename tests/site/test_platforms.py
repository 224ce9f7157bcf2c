"""What we assume of other systems. deploy/tests/test_systems.py runs a server each way."""

import os
import select
import selectors
import socket
import sys
import tempfile
from contextlib import ExitStack

import pytest

from mitaine_tutor.site import platforms
from mitaine_tutor.site.hosting import MB, learners_for

MACOS_TEMPORARY = "/var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T"


@pytest.mark.parametrize(
    ("system", "temporary", "unix_sockets", "caps"),
    [
        ("linux", "/tmp", True, [2, 12, 32, 73, 300]),
        ("linux", "/long" * 15, False, [2, 6, 18, 41, 300]),
        ("darwin", MACOS_TEMPORARY, True, [2, 6, 18, 41, 300]),
        ("win32", "/tmp", False, [2, 6, 18, 41, 50]),
    ],
)
def test_the_transport_and_the_default_cap_suit_the_machine(system, temporary, unix_sockets, caps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(tempfile, "tempdir", temporary)
        assert platforms.has_unix_sockets() == unix_sockets
        assert [learners_for(gb * 1024 * MB) for gb in (0, 1, 2, 4, 64)] == caps


def test_more_sockets_than_select_takes_are_all_heard(monkeypatch):
    def limited(*lists_and_timeout, real=select.select):
        assert max(map(len, lists_and_timeout[:3])) <= 4
        return real(*lists_and_timeout)

    monkeypatch.setattr(platforms, "MOST_SELECTED", 4)
    monkeypatch.setattr(select, "select", limited)
    with ExitStack() as stack, platforms.BatchSelector() as selector:
        pairs = [list(map(stack.enter_context, socket.socketpair())) for _ in range(10)]
        for number, (ours, _) in enumerate(pairs):
            selector.register(ours, selectors.EVENT_READ, number)
        assert selector.select(1) == []
        selector.modify(pairs[5][0], selectors.EVENT_WRITE, 5)
        for number in (0, 9):
            pairs[number][1].send(b"!")
        assert {key.data: event for key, event in selector.select(1)} == {
            0: selectors.EVENT_READ,
            5: selectors.EVENT_WRITE,
            9: selectors.EVENT_READ,
        }


def test_a_cleaned_folder_that_another_user_has_taken_is_not_used(monkeypatch, tmp_path):
    platforms.restore(tmp_path / "scratch")
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(PermissionError):
        platforms.restore(tmp_path / "scratch")
