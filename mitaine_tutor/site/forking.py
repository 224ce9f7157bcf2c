"""Kernels forked from one process that has already done their imports.

A forked kernel starts in a fraction of the time, and shares most of its memory with the others.
"""

import ast
import json
import multiprocessing
import multiprocessing.util
import os
import signal
import threading
import time
from multiprocessing.process import BaseProcess
from pathlib import Path

import psutil

from . import platforms

# Kernels give way to the server, so that a thinking bot delays nobody's page.
KERNEL_NICENESS = 5
KERNEL_IMPORTS = (
    f"{__package__}.no_debugger",
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.extensions.storemagic",
    "setproctitle",
    "mitaine_tutor.cli",
    __name__,
)
_forking = threading.Lock()


def imports_of(notebook: Path) -> list[str]:
    """The modules that a notebook's cells import. Voilà reports a notebook that is broken."""
    modules: list[str] = []
    try:
        for cell in json.loads(notebook.read_bytes())["cells"]:
            code = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            for statement in ast.parse(code).body:
                match statement:
                    case ast.Import(names):
                        modules += [alias.name for alias in names]
                    case ast.ImportFrom(str(module)):
                        modules.append(module)
    except (OSError, ValueError, LookupError, TypeError, SyntaxError):
        pass
    return modules


def start_parent(notebook: Path) -> None:
    """Start the process that kernels are forked from. It does its imports in the background."""
    if platforms.can_fork():
        from multiprocessing import forkserver

        last = f"{__package__}.gc_freeze"
        forkserver.set_forkserver_preload([*KERNEL_IMPORTS, *imports_of(notebook), last])
        forkserver.ensure_running()


def fork_kernel(command: list[str], env: dict[str, str], cwd: str) -> BaseProcess:
    """Starts a kernel by forking, as `python -m ipykernel_launcher ...` would start it."""
    context = multiprocessing.get_context("forkserver")
    process = context.Process(target=_be_kernel, args=(command, env, cwd), daemon=True)
    with _forking:
        platforms.restore(Path(multiprocessing.util.get_temp_dir()))
        try:
            process.start()
        except FileNotFoundError:
            _end_parent()
            process.start()
    return process


def _end_parent() -> None:
    """Ends a parent whose socket has been cleaned away. The next fork starts another."""
    for child in psutil.Process().children():
        if child.status() != psutil.STATUS_ZOMBIE and "forkserver" in " ".join(child.cmdline()):
            child.kill()
            while child.status() != psutil.STATUS_ZOMBIE:  # multiprocessing must reap it itself.
                time.sleep(0.01)


def _be_kernel(command: list[str], env: dict[str, str], cwd: str) -> None:
    from ipykernel.kernelapp import IPKernelApp
    from setproctitle import setproctitle

    setproctitle(" ".join(command))
    os.setpgid(0, 0)
    os.nice(KERNEL_NICENESS)
    os.chdir(cwd)
    os.environ.update(env)
    # A lesson's cell finds multiprocessing as it is in any other kernel.
    multiprocessing.current_process().daemon = False
    multiprocessing.set_start_method(None, force=True)
    threading.Thread(target=_end_with_server, daemon=True).start()
    # Any parent handle keeps the kernel quiet, and this one starts no second watcher.
    IPKernelApp.launch_instance(command[command.index("-f") :], parent_handle=1)


def _end_with_server() -> None:
    """Ends a kernel and its children with the server, even one that is killed outright."""
    if server := multiprocessing.parent_process():
        server.join()
        os.killpg(0, signal.SIGKILL)
