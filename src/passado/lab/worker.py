"""The lab for the installed table, as a process of its own: a line of JSON in, and a line out."""

import os
import sys

from passado.lab.page.installed import InstalledRuntime
from passado.lab.questions import Questions


def main() -> None:
    questions = Questions(InstalledRuntime())
    for line in sys.stdin:
        sys.stdout.buffer.write(f"{questions.answer(line.strip())}\n".encode())
        sys.stdout.buffer.flush()
    os._exit(0)  # The table has gone, so nobody waits for what is being compiled or solved.


if __name__ == "__main__":
    if sys.platform != "win32":  # There the table sets the priority as it starts this process.
        os.nice(19)
    main()
