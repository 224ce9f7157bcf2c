"""Voilà, configured to run the index notebook in a new kernel and render it with our template."""

import asyncio
import logging
import os
import sys
from pathlib import Path
from typing import Any

import psutil
import zmq
from jupyter_core.utils import ensure_async
from tornado.web import HTTPError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer

from ..game import Problem
from .gate import Channels
from .hosting import MB, Hosting
from .kernels import LearnerKernel, OnlyOwnPython
from .page import TEMPLATE

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# A socket's path must fit in about 100 bytes, with the kernel's id.
LONGEST_IPC_FOLDER = 50
SOCKETS_A_LEARNER = 16
LARGEST_KERNEL = 400 * MB


def _config(hosting: Hosting, scratch: Path) -> Config:
    """Nobody's own Voilà configuration is read: it could loosen the site."""
    ipc = sys.platform != "win32" and len(bytes(scratch)) <= LONGEST_IPC_FOLDER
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
        VoilaExecutor={"timeout": 120},
        MappingKernelManager={
            "kernel_manager_class": f"{LearnerKernel.__module__}.{LearnerKernel.__name__}",
            "buffer_offline_messages": False,
        },
        KernelManager={"autorestart": False, "transport": "ipc" if ipc else "tcp"},
        ZMQChannelsWebsocketConnection={"limit_rate": False},
        NotebookNotary={"db_file": ":memory:", "secret": os.urandom(32), "data_dir": str(scratch)},
    )


class VoilaKernels:
    """Voilà's own pool knows no cap and hands out dead kernels, so `Seats` keeps the pool."""

    def __init__(self, hosting: Hosting, scratch: Path) -> None:
        self._hosting = hosting
        self._env = {"MITAINE_LESSONS": str(hosting.lessons), "IPYTHONDIR": str(scratch)}
        self._voila = voila = Voila(config=_config(hosting, scratch), connection_dir=str(scratch))
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        self.settings: dict[str, Any] = voila.init_settings()
        self._manager = voila.kernel_manager
        sockets = max(1024, SOCKETS_A_LEARNER * hosting.max_learners)
        self._manager.context.set(zmq.MAX_SOCKETS, sockets)

    async def open_page(self) -> tuple[str, str]:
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
        # Seats keeps its own watch, without reading every message a second time.
        self._manager.stop_watching_activity(kernel_id)
        kernel.execution_state = "idle"
        return kernel_id, page

    async def alive(self, kernel_id: str) -> bool:
        """A kernel that has outgrown any honest use counts as dead, and so is ended."""
        if kernel_id not in self._manager:
            return False
        kernel = self._manager.get_kernel(kernel_id)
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
            page_config={"appVersion": voila.version},
        )
