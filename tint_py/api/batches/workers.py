"""Shares calls among worker processes, which end when their caller stops or dies.

The standard pools do not serve: they finish the calls in hand before they stop, outlive a parent
that is killed, and cannot say which call a dead worker had.
"""

from __future__ import annotations

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, nullcontext, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from tint_py.core.limits import OBJECTS_BETWEEN_COLLECTIONS

A = TypeVar("A")
T = TypeVar("T")

_CALLS_IN_HAND = 2  # So that a worker has its next call while its last result is on the way.


class WorkerError(RuntimeError):
    """A worker died, as when the system runs out of memory and kills it."""

    def __init__(self, path: str, exit_code: int) -> None:
        super().__init__(path, exit_code)
        how = f"killed by signal {-exit_code}" if exit_code < 0 else f"exit status {exit_code}"
        self.path = path
        self.message = f"a worker process died on this file ({how}), so the batch was stopped"

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


def call_in_workers(
    function: Callable[[A], T], waiting: deque[A], count: int, start_method: str | None = None
) -> Generator[tuple[A, T], None, None]:
    """Each argument with its result, as they come. The caller may add to `waiting` meanwhile.

    Closing the generator kills the workers. With a count of 0, or a function that cannot be
    pickled, there are none. What a call raises is raised here.
    """
    if not count or multiprocessing.current_process().daemon or _pickled(function) is None:
        while waiting:
            argument = waiting.popleft()
            yield argument, function(argument)
        return
    # Asking for the default with `get_context()` would stop the host from choosing another later.
    start_method = start_method or multiprocessing.get_start_method(allow_none=True)
    start_method = start_method or multiprocessing.get_all_start_methods()[0]
    workers: list[_Worker] = []
    try:
        for _ in range(count):
            # A forked worker would take a Ctrl-C that came before it had started to ignore them.
            with signals_held() if start_method == "fork" else nullcontext():
                workers.append(_Worker(function, start_method))
        while waiting or any(worker.in_hand for worker in workers):
            for held in range(_CALLS_IN_HAND):
                for worker in workers:
                    if waiting and len(worker.in_hand) == held:
                        worker.take(waiting.popleft())
            busy = {worker.connection: worker for worker in workers if worker.in_hand}
            for connection in wait(busy):
                argument, answer = busy[connection].receive()
                result, failure = pickle.loads(answer)
                if failure is not None:
                    raise failure
                yield argument, result
    finally:
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.connection.close()


class _Worker:
    def __init__(self, function: Callable[[Any], object], start_method: str) -> None:
        context: Any = multiprocessing.get_context(start_method)
        self.connection, theirs = context.Pipe()
        self.in_hand: deque[object] = deque()  # The arguments that it has not answered yet.
        self.process = context.Process(target=_serve, args=(function, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def take(self, argument: object) -> None:
        self.in_hand.append(argument)
        with suppress(OSError):  # If it has died, `receive` says so.
            self.connection.send(argument)

    def receive(self) -> tuple[Any, bytes]:
        argument = self.in_hand.popleft()
        try:
            return argument, self.connection.recv_bytes()
        except (EOFError, OSError):
            self.process.join()
            raise WorkerError(str(argument), self.process.exitcode) from None


def _serve(function: Callable[[Any], object], connection: Any) -> None:
    """The life of a worker. It answers with a result and None, or with None and an exception."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Not a handler inherited from the host.
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
    _die_with_parent()
    gc.freeze()  # The process is ours, so what it inherited need not be scanned.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with suppress(EOFError, OSError):
        while True:
            argument = connection.recv()
            try:
                answer = pickle.dumps((function(argument), None))
            except Exception as failure:
                where = f"In the worker for {argument}:\n{traceback.format_exc()}"
                failure.add_note(where)
                answer = _pickled((None, failure)) or pickle.dumps((None, RuntimeError(where)))
            connection.send_bytes(answer)


def _die_with_parent() -> None:
    """Have Linux send a fatal SIGIO when the parent's end of a pipe closes.

    A watching thread would not get to run while compiled code holds the interpreter's lock. On
    other systems a worker ends after the call in hand, when it finds its connection closed.
    """
    parent = multiprocessing.parent_process()
    if sys.platform == "linux" and parent is not None:
        import fcntl

        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
        if not parent.is_alive():
            sys.exit()


@contextmanager
def signals_held() -> Iterator[None]:
    """Make Ctrl-C, and the other signals that ask a process to end, wait for what is inside."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _pickled(value: object) -> bytes | None:
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return None
