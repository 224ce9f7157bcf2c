"""The first import of the kernels' parent: ipykernel then does without 8 MB of debugger."""

import sys

sys.modules["debugpy"] = None  # type: ignore[assignment]
