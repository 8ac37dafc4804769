"""Playwright runs this in place of Chromium. It hands the debugging pipe to the grader, which starts the real one.

So the browser is the grader's own sandboxed process, and no relay sits between it and Playwright.
"""

import os
import socket
import sys

PIPE = (3, 4)


def main(address: str, scratch: str) -> None:
    with socket.socket(socket.AF_UNIX) as grader:
        grader.connect(address)
        socket.send_fds(grader, [b"."], PIPE)
        for descriptor in PIPE:
            os.close(descriptor)
        # Playwright kills this process group once the grader has gone, so a child outside it does the tidying.
        is_tidier = os.fork() == 0
        if is_tidier:
            os.setsid()
        # The grader answers when the browser has ended. Silence means that it was killed and cannot tidy up.
        if not grader.recv(1, socket.MSG_PEEK) and is_tidier:
            os.execvp("rm", ["rm", "-rf", "--", scratch])
        if not is_tidier:
            os.wait()


if __name__ == "__main__":
    main(*sys.argv[1:3])
