"""python -m cdp_repl.daemon [--prelaunch] -- NAME [IDLE_TIMEOUT]

With --prelaunch, the default browser starts while the rest of the package is imported.
"""

import gc
import os
import sys


def main(arguments: list[str]) -> None:
    gc.disable()  # imports make many objects and no garbage
    end = arguments.index("--")
    if sys.platform != "win32" and "--prelaunch" in arguments[:end]:
        os.setsid()  # conda's Python cannot ask posix_spawn for this
        # Its client spawns it bare, and whoever reads an inherited pipe would wait for our exit.
        for descriptor in map(int, os.listdir("/dev/fd")):  # noqa: PTH208
            if descriptor > 2:
                os.closerange(descriptor, descriptor + 1)
        from cdp_repl.startup import prelaunch

        prelaunch.start()
    from cdp_repl.daemon.server import start

    daemon = start(*arguments[end + 1 :])
    gc.freeze()
    gc.enable()
    daemon.serve()


if __name__ == "__main__":
    main(sys.argv[1:])
