"""Which interpreter a kernel runs: always our own."""

import sys

from ipykernel.kernelspec import get_kernel_dict
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager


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
