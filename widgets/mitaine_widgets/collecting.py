"""What a running cell prints and displays, collected as a Jupyter front end would collect it."""

import io
import sys
from base64 import b64encode
from typing import Any

from mitaine_tutor.course import Step
from mitaine_tutor.notebooks.cells import Output

STEP = "application/x-mitaine-step"
_MOST_PRINTED = 2_000_000  # characters kept of an endless loop, of which the page shows fewer


class Area:
    """The outputs of a cell, or of an Output widget."""

    def __init__(self) -> None:
        self.cleared = False
        self._outputs: list[Any] = []
        self._stream, self._text = "", io.StringIO()
        self._clears_next = False

    @property
    def outputs(self) -> list[Any]:
        if text := self._text.getvalue():
            self._outputs.append({"text/plain": text, "stream": self._stream})
            self._text = io.StringIO()
        return self._outputs

    def write(self, stream: str, text: str) -> None:
        if self._clears_next or stream != self._stream:
            self.add()
        self._stream = stream
        if self._text.tell() < _MOST_PRINTED:
            self._text.write(text)

    def add(self, *outputs: Output | Step) -> None:
        if self._clears_next:
            self.clear(wait=False)
        self.outputs.extend(outputs)

    def clear(self, wait: bool) -> None:
        """Clears it now, or with `wait` only when something comes to take its place."""
        self._clears_next = wait
        if not wait:
            self.cleared = True
            self.outputs.clear()


class Collector:
    """Where one notebook's outputs go."""

    def __init__(self) -> None:
        self.areas: list[Area] = []  # the running cell's, then each open Output widget's
        self.named: dict[str, list[Output]] = {}  # by display id

    def publish(self, data: Any, metadata: Any, name: str | None) -> None:
        if STEP in data:
            self.areas[0].add(data[STEP])
        elif data:  # or else it has displayed itself
            self.areas[-1].add(output := _output(data, metadata))
            if name:
                self.update(data, metadata, name)
                output["updatable"] = True
                self.named.setdefault(name, []).append(output)

    def update(self, data: Any, metadata: Any, name: str) -> None:
        for output in self.named.get(name, []):
            output.clear()
            output.update(_output(data, metadata), updatable=True)

    def enter(self) -> None:
        """Starts on an Output widget. A browser fills one in Jupyter, but none sees these cells."""
        self.areas.append(Area())

    def leave(self, widget: Any) -> None:
        area = self.areas.pop()
        before = () if area.cleared else widget.outputs
        widget.outputs = (*before, *map(_as_in_jupyter, area.outputs))


class Stream(io.TextIOBase):
    """Standard output or error. A logger may keep it, so it serves whichever cell is running."""

    encoding = "utf-8"
    collector: Collector | None = None

    def __init__(self, name: str) -> None:
        self.name = name

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if not self.collector:
            getattr(sys, self.name).write(text)
        elif text:
            self.collector.areas[-1].write(self.name, text)
        return len(text)


def _output(data: Any, metadata: Any) -> Output:
    about = metadata or {}
    image = about.get("image/png") or about.get("image/jpeg") or {}
    return {"alt": about.get("alt"), "width": image.get("width"), **data}


def _as_in_jupyter(output: Output) -> dict[str, Any]:
    if stream := output.get("stream"):
        name = "stdout" if stream == "stdout" else "stderr"
        return {"output_type": "stream", "name": name, "text": output["text/plain"]}
    data = {
        kind: b64encode(content).decode() if isinstance(content, bytes) else content
        for kind, content in output.items()
        if "/" in kind
    }
    return {"output_type": "display_data", "data": data, "metadata": {}}
