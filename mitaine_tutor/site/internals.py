"""All that leans on the insides of Voilà, jupyter-server, jupyter-client and tornado.

Voilà runs the index notebook in a new kernel, renders it with our template, and carries the
kernel's messages. After an upgrade, tests/site/test_internals.py names what has changed.
"""

import asyncio
import json
import logging
import os
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import psutil
import zmq
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_client.session import DELIM
from jupyter_core.paths import jupyter_path
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from tornado.iostream import StreamBufferFullError
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_federated_extensions, get_page_config, get_voila_labextensions_path

from ..game import Problem
from . import platforms
from .forking import fork_kernel
from .hosting import MB, Hosting
from .kernels import OnlyOwnPython
from .template import TEMPLATE

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
SOCKETS_A_LEARNER = 16
LARGEST_KERNEL = 400 * MB
LONGEST_BACKLOG = 8 * MB
_ANSWERS = {"comm_msg", "status", "kernel_info_reply", "comm_info_reply"}
# A notebook's widgets come and go, and an Output widget shows what its callback displays.
_FOR_WIDGETS = {"comm_open", "comm_close", "display_data", "update_display_data", "clear_output"}
_TEXT_FORM = (
    b'{"channel":"%b","msg_type":"%b","header":%b,"parent_header":%b,"content":%b,'
    b'"metadata":{},"buffers":[]}'
)

log = logging.getLogger("mitaine")


class _Forked:
    """A forked process, with as much of Popen's interface as the provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process = process
        self.kill = process.kill
        self.terminate = process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll

    def send_signal(self, _signal: int) -> None:
        """Signals a kernel that is too young to have its own process group."""
        self._process.kill()


class ForkingProvisioner(LocalProvisioner):
    process: Any

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        process = await asyncio.to_thread(fork_kernel, cmd, options["env"], options["cwd"])
        self.process = _Forked(process)
        self.pid = self.pgid = process.pid
        return self.connection_info


class LearnerKernel(ServerKernelManager):
    async def start_kernel(self, *args: Any, **options: Any) -> None:  # type: ignore[override]
        if self.transport == "ipc":
            # Jupyter's own name for the sockets is too long for macOS's temporary folder.
            self.ip = str(Path(self.connection_file).with_name(options["kernel_id"][:13]))
        if platforms.can_fork():
            self.provisioner = ForkingProvisioner(
                kernel_id=options["kernel_id"], kernel_spec=self.kernel_spec, parent=self
            )
        await super().start_kernel(*args, **options)


def binary_parts(raw: bytes) -> tuple[bytes, bytes]:
    """The header and the content of a message in Jupyter's binary format."""
    _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(raw)  # type: ignore[no-untyped-call]
    return header, content


class Channels(ZMQChannelsWebsocketConnection):
    """Sends a kernel's printed output and tracebacks to the log, never to the page."""

    websocket_handler: Any

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        _, header, parent, _, content, *buffers = outgoing_msg[outgoing_msg.index(DELIM) + 1 :]
        kind = json.loads(header)["msg_type"]
        if kind == "status" and (asked := json.loads(parent)).get("msg_type") == "comm_msg":
            busy = json.loads(content)["execution_state"] == "busy"
            self.websocket_handler.on_status(asked["msg_id"], busy)
            if busy:  # the page knows, and the news would only delay its answer
                return
        if kind in _ANSWERS and (buffers or self.subprotocol):
            super().handle_outgoing_message(stream, outgoing_msg)
        elif kind in _ANSWERS:
            # The parts are JSON already. Parsing and rewriting them was most of the server's work.
            parts = (stream.channel.encode(), kind.encode(), header, parent, content)
            self.write_message((_TEXT_FORM % parts).decode(errors="replace"))
        elif self.websocket_handler.slot.widgets and _is_for_widgets(kind, content):
            super().handle_outgoing_message(stream, outgoing_msg)
        elif kind in ("stream", "error"):
            said = json.loads(content)
            log.warning("A kernel said: %s", said.get("text") or "\n".join(said["traceback"]))
            if kind == "error" and self.websocket_handler.slot.widgets:
                last_line = f"{said['ename']}: {said['evalue']}"
                self.tell_page(kind, said | {"traceback": [last_line]}, json.loads(parent))

    def tell_page(self, kind: str, content: dict[str, Any], parent: Any = None) -> None:
        """Sends the page a message, as if the kernel had."""
        parts = self.session.serialize(self.session.msg(kind, content, parent))
        super().handle_outgoing_message("iopub", parts)


def _is_for_widgets(kind: str, content: bytes) -> bool:
    return kind in _FOR_WIDGETS or (kind == "stream" and json.loads(content)["name"] == "stdout")


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page's websocket. Its subclass says what reaches the kernel, and has `on_status`."""

    # Jupyter and tornado read these settings in different units, so neither may ping.
    ping_interval = ping_timeout = 0

    @property
    def is_open(self) -> bool:
        return bool(self.ws_connection and not self.ws_connection.is_closing())

    async def open(self, kernel_id: str) -> None:
        self.ws_connection.stream.max_write_buffer_size = LONGEST_BACKLOG
        await super().open(kernel_id)

    def tell_kernel(self, channel: str, message_id: str, kind: str, content: bytes) -> None:
        if self.connection and self.connection.channels:
            session = self.connection.session
            message = session.msg(kind, header=session.msg_header(kind) | {"msg_id": message_id})
            session.send(self.connection.channels[channel], message | {"content": content})

    def write_message(self, message: Any, binary: bool = False) -> None:
        try:
            if sending := super().write_message(message, binary):
                sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        except StreamBufferFullError:
            self.ws_connection.stream.close()  # It asks, but does not read the answers.
        except WebSocketClosedError:
            pass


def configuration(hosting: Hosting, scratch: Path) -> Config:
    """Nobody's own Voilà configuration is read: it could loosen the site."""
    transport = "ipc" if platforms.has_unix_sockets() else "tcp"
    return Config(
        Voila={
            "notebook_path": str(hosting.index),
            "root_dir": str(hosting.index.parent),
            "base_url": hosting.base_url,
            "template_paths": [str(TEMPLATE)],
            "kernel_websocket_connection_class": Channels,
            "log_level": logging.ERROR,
        },
        VoilaConfiguration={
            "template": TEMPLATE.name,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "kernel_spec_manager_class": OnlyOwnPython,
        },
        VoilaExporter={"extra_template_basedirs": [str(TEMPLATE.parent)]},
        Wording={"defaults": hosting.defaults},
        VoilaExecutor={"timeout": 120},
        MappingKernelManager={
            "kernel_manager_class": f"{LearnerKernel.__module__}.{LearnerKernel.__name__}",
            "buffer_offline_messages": False,
        },
        KernelManager={"autorestart": False, "transport": transport},
        ZMQChannelsWebsocketConnection={"limit_rate": False},
        NotebookNotary={"db_file": ":memory:", "secret": os.urandom(32), "data_dir": str(scratch)},
    )


def _front_end(page_config: dict[str, Any]) -> dict[str, Path]:
    """The folders of Voilà's browser code, and of each extension that it loads, by address."""
    installed = get_federated_extensions(get_voila_labextensions_path())
    folders = {
        f"voila/labextensions/{name}/static": Path(installed[name]["ext_path"], "static")
        for name in (extension["name"] for extension in page_config["federated_extensions"])
    }
    own = map(Path, jupyter_path("voila", "templates", "base", "static"))
    return folders | {"voila/static": next(filter(Path.is_dir, own))}


class VoilaKernels:
    """Voilà's own pool knows no cap and hands out dead kernels, so `Pool` keeps the pool."""

    def __init__(self, hosting: Hosting, scratch: Path) -> None:
        self._hosting, self._scratch = hosting, scratch
        self._env = {"MITAINE_LESSONS": str(hosting.lessons), "IPYTHONDIR": str(scratch)}
        self._voila = voila = Voila(
            config=configuration(hosting, scratch), connection_dir=str(scratch)
        )
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        self.settings: dict[str, Any] = voila.init_settings()
        self._manager = voila.kernel_manager
        self._page_config = get_page_config(
            hosting.base_url, self.settings, voila.log, voila.voila_configuration
        )
        self.front_end = _front_end(self._page_config)
        sockets = max(1024, SOCKETS_A_LEARNER * hosting.max_learners)
        self._manager.context.set(zmq.MAX_SOCKETS, sockets)

    async def open_page(self) -> tuple[str, str]:
        platforms.restore(self._scratch)
        renderer = self._renderer()
        try:
            await renderer.initialize()
        except HTTPError:
            raise Problem("hosting.bad-index", path=str(self._hosting.index)) from None
        kernel_id: str = await self._manager.start_kernel(
            cwd=str(self._hosting.lessons), env=os.environ | self._env
        )
        try:
            kernel = self._manager.get_kernel(kernel_id)
            page: str = await renderer.generate_content_str(kernel_id, kernel)
            if WIDGET_VIEW not in page:
                raise Problem("hosting.no-widget", path=str(self._hosting.index))
        except BaseException:
            await self.end(kernel_id)
            raise
        # Pool keeps its own watch, without reading every message a second time.
        self._manager.stop_watching_activity(kernel_id)
        kernel.execution_state = "idle"
        return kernel_id, page

    async def alive(self, kernel_id: str) -> bool:
        """A kernel that has outgrown any honest use, or whose files are gone, counts as dead."""
        if kernel_id not in self._manager:
            return False
        kernel = self._manager.get_kernel(kernel_id)
        if not Path(kernel.connection_file).exists():
            return False
        try:
            size = psutil.Process(kernel.provisioner.pid).memory_info().rss
        except psutil.Error:
            return False
        return size < LARGEST_KERNEL and bool(await ensure_async(kernel.is_alive()))

    async def end(self, kernel_id: str) -> None:
        """At once: a kernel holds nothing that needs saving."""
        if kernel_id in self._manager:
            await self._manager.shutdown_kernel(kernel_id, now=True)

    async def end_all(self) -> None:
        await asyncio.gather(*map(self.end, self._manager.list_kernel_ids()))

    def _renderer(self) -> Any:
        voila = self._voila
        return NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=self._hosting.index.name,
            template_paths=voila.template_paths,
            config_manager=voila.config_manager,
            contents_manager=voila.contents_manager,
            kernel_spec_manager=voila.kernel_spec_manager,
            base_url=voila.base_url,
            page_config=self._page_config,
        )


def lab_address() -> tuple[str, int]:
    """Where this process's Jupyter server was set to listen."""
    from jupyter_server.serverapp import ServerApp

    server = ServerApp.instance()
    return server.ip, server.port
