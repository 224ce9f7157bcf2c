"""How kernels are started: with our own interpreter, and forked where that is safe."""

import asyncio
import sys
from multiprocessing.process import BaseProcess
from typing import Any

from ipykernel.kernelspec import get_kernel_dict
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from .forking import CAN_FORK, fork_kernel


class OwnPython(KernelSpecManager):
    """A user's `python3` kernelspec may point at an environment that lacks the lessons' code."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == NATIVE_KERNEL_NAME:
            return KernelSpec(resource_dir=spec.resource_dir, **get_kernel_dict())
        return spec


class OnlyOwnPython(KernelSpecManager):
    """The site's one kind of kernel. It keeps no history, and needs nothing installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {NATIVE_KERNEL_NAME: ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launcher = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        options = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]
        return KernelSpec(argv=launcher + options, display_name="Python", language="python")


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
        """Only asked of a kernel that is too young to have its own process group."""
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
        if CAN_FORK:
            self.provisioner = ForkingProvisioner(
                kernel_id=options["kernel_id"], kernel_spec=self.kernel_spec, parent=self
            )
        await super().start_kernel(*args, **options)
