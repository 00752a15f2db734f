"""A small program that is the parent of a browser that we launch.

    python guardian.py SCRATCH_FOLDER DESCRIPTOR BROWSER [ARGUMENT...]

Its standard input is a pipe from the owner, which closes however the owner dies, `kill -9`
included. It then ends the browser and removes the scratch folder. It passes on the start of the
browser's log, and exits with the browser's status. DESCRIPTOR, unless it is empty, becomes the
browser's debugging pipe.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

_MAX_LOG = 64 * 2**10
_PIPE = (3, 4)  # where Chrome reads commands, and writes the rest
_SAVE_TIMEOUT = 8  # seconds for the browser to write out its profile and exit
_KILL_TIMEOUT = 3  # seconds from terminating the browser to killing it


def _pass_on_log(source: int) -> None:
    room = _MAX_LOG
    while chunk := os.read(source, _MAX_LOG):
        room -= os.write(1, chunk[:room])


def _stop_with_owner(browser: "subprocess.Popen[bytes]") -> None:
    # An owner that sends a byte has already given the browser its time to exit.
    (_terminate if os.read(0, 1) else _shut_down)(browser)


def _shut_down(browser: "subprocess.Popen[bytes]") -> None:
    """On SIGTERM, Chrome exits without writing its newest cookies. On SIGINT it writes them."""
    if sys.platform == "win32":
        _terminate(browser)
    else:
        browser.send_signal(signal.SIGINT)
        _after(_SAVE_TIMEOUT, lambda: _terminate(browser))


def _terminate(browser: "subprocess.Popen[bytes]") -> None:
    browser.terminate()
    _after(_KILL_TIMEOUT, browser.kill)


def _after(seconds: float, action: Callable[[], object]) -> None:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()


def _remove(folder: str) -> None:
    import shutil  # only now, as the browser waits for what is imported above

    for _ in range(40):  # a dying child process may still be writing there
        shutil.rmtree(folder, ignore_errors=True)
        if not os.access(folder, os.F_OK):
            return
        time.sleep(0.05)


def main(scratch: str, descriptor: str, *command: str) -> int:
    try:
        passed = [os.dup2(int(descriptor), number) for number in _PIPE] if descriptor else []
        browser = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=passed,
            start_new_session=True,
        )
        for number in {*passed, int(descriptor)} if passed else ():
            os.close(number)  # so that the owner sees the pipe end with the browser
        assert browser.stdout
        signal.signal(signal.SIGTERM, lambda *_: _shut_down(browser))
        log = threading.Thread(target=_pass_on_log, args=(browser.stdout.fileno(),), daemon=True)
        log.start()
        threading.Thread(target=_stop_with_owner, args=(browser,), daemon=True).start()
        status = browser.wait()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(browser.pid, signal.SIGKILL)
        log.join(0.2)
        return status
    except OSError as error:
        print(error)
        return 1
    finally:
        _remove(scratch)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
