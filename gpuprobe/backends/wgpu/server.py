"""The back end's process: answers its parent's requests, and never outlives it."""

import logging
import os
import queue
import signal
import sys
import threading
from typing import IO

from gpuprobe.backends.last_words import die, die_of_uncaught_errors
from gpuprobe.errors import InputError


class _ExitOnDeviceLoss(logging.Handler):
    """wgpu only logs a lost device, and then returns stale memory as if it were results."""

    def emit(self, record: logging.LogRecord) -> None:
        if "device was lost" in record.getMessage():
            die(record.getMessage())
        os.write(2, f"{record.getMessage()}\n".encode())


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes from and to the parent, moved to where no driver finds them.

    Drivers print to stdout. And on Windows a library that looks at stdin as it loads waits for any
    read that is pending on it.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return pipes


def _serve(incoming: IO[bytes], answers: IO[bytes]) -> None:
    # Imported only now, so that a broken installation is reported as any other error is.
    from gpuprobe.backends import wire
    from gpuprobe.backends.protocol import AnyRequest, Failure

    def listen() -> None:
        """Runs in a thread of its own, to notice the parent's end even while a driver hangs."""
        while (request := wire.read(incoming)) is not None:
            requests.put(request)
        os._exit(0)

    requests: queue.SimpleQueue[wire.Parts] = queue.SimpleQueue()
    threading.Thread(target=listen, daemon=True).start()

    import wgpu

    from gpuprobe.backends.wgpu.header import load_native_library

    load_native_library()
    from gpuprobe.backends.wgpu.backend import WgpuBackend

    logging.getLogger("wgpu").addHandler(_ExitOnDeviceLoss(logging.ERROR))
    backend = WgpuBackend()
    while True:
        try:
            reply = backend.answer(wire.decode(requests.get(), AnyRequest))
        except InputError as error:
            reply = Failure(str(error), is_bad_input=True)
        except (wgpu.GPUError, wgpu.GPUPipelineError) as error:
            reply = Failure(" ".join(str(error).split()))
        wire.write(answers, reply)


def main() -> None:
    die_of_uncaught_errors()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    sys.setswitchinterval(2e-4)  # Or an answer waits for each thread that compiles, 5 ms each.
    _serve(*_private_pipes())


if __name__ == "__main__":
    main()
