import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl.wire import pipe


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.binary(max_size=9).map(lambda each: each.replace(b"\0", b""))), st.integers(1, 9)
)
def test_messages_come_out_whole_however_the_bytes_are_cut(messages, step):
    data, received = b"".join(each + b"\0" for each in messages), []
    feed = pipe.message_splitter(received.append)
    for start in range(0, len(data), step):
        feed(data[start : start + step])
    assert received == messages


def test_a_message_without_an_end_is_refused(monkeypatch):
    monkeypatch.setattr(pipe, "MAX_MESSAGE", 4)
    with pytest.raises(ConnectionError, match="message of over"):
        pipe.message_splitter(print)(b"12345")
