"""Any position, played from every seat."""

from .page import SandboxPage

__all__ = ["SandboxPage"]
