"""The IPython shell in which one notebook runs, apart from the kernel's and from any other's."""

import atexit
import sys
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from mitaine_tutor.course import Step
from mitaine_tutor.notebooks.cells import last_line

from .collecting import STEP, Collector

INLINE = "matplotlib_inline.backend_inline"


class _Formatter(DisplayFormatter):
    def format(self, obj: Any, *args: Any, **options: Any) -> Any:
        """Hands a step over as it is, and describes a figure by its titles."""
        if isinstance(obj, Step):
            return {STEP: obj}, {}
        data, metadata = super().format(obj, *args, **options)  # type: ignore[no-untyped-call]
        return data, {"alt": _titles(obj), **metadata}


def _titles(value: Any) -> str:
    """A matplotlib figure's own words."""
    if not hasattr(type(value), "get_suptitle"):
        return ""
    titles = [value.get_suptitle(), *(axes.get_title() for axes in value.axes)]
    return ". ".join(filter(None, titles))


class _Displays(DisplayPublisher):
    """Takes what `display` shows."""

    shell: Any

    def publish(self, data: Any, metadata: Any = None, *_: Any, **options: Any) -> None:
        name = (options.get("transient") or {}).get("display_id")
        if options.get("update"):
            self.shell.collector.update(data, metadata, name)
        else:
            self.shell.collector.publish(data, metadata, name)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.collector.areas[-1].clear(wait)


class _Results(DisplayHook):
    """Takes the value of a cell's last line."""

    shell: Any

    def __call__(self, result: Any = None) -> None:
        """Shows a cell's last value. A step is shown even before a semicolon."""
        if isinstance(result, Step):
            self.update_user_ns(result)  # type: ignore[no-untyped-call]
            self.write_format_data({STEP: result})
        else:
            super().__call__(result)  # type: ignore[no-untyped-call]

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.collector.publish(format_dict, md_dict, None)

    def write_output_prompt(self) -> None:
        """Writes nothing, since a page has no prompts."""

    def log_output(self, format_dict: Any) -> None:
        """IPython's log would keep every output for the life of the process."""


class ZMQInteractiveShell(InteractiveShell):
    """A notebook's shell. By this name, a kernel's, libraries know that they are in a notebook."""

    system = InteractiveShell.system_piped

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.collector = Collector()
        self.caught: list[tuple[BaseException, dict[str, str]]] = []  # each with its output
        super().__init__(  # type: ignore[no-untyped-call]
            user_ns=namespace,
            config=Config(HistoryManager={"enabled": False}),
            displayhook_class=_Results,
            display_pub_class=_Displays,
            display_page=True,
            separate_out2="",
        )
        atexit.unregister(self.atexit_operations)

    def init_display_formatter(self) -> None:
        self.display_formatter = _Formatter(parent=self)
        self.configurables.append(self.display_formatter)  # type: ignore[arg-type]

    def init_sys_modules(self) -> None:
        """Does nothing: its namespace is `__main__` only while a cell runs."""

    def init_virtualenv(self) -> None:
        """Does nothing: the process has its packages already."""

    def init_prompts(self) -> None:
        """Writes nothing, since a page has no prompts."""

    def ask_exit(self) -> None:
        """Ignores `exit()`, which must not end the learner's visit."""

    def enable_gui(self, gui: object = None) -> None:
        """Plots need no window."""

    def enable_matplotlib(self, gui: object = None) -> Any:
        """Makes plots inline, whichever kind `%matplotlib` asks for."""
        return super().enable_matplotlib("inline")  # type: ignore[no-untyped-call]

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        """Shows only an error's last line, since the rest is code."""
        if error := exc_tuple[1] if exc_tuple else sys.exception():
            output = {"text/plain": last_line(error), "stream": "error"}
            self.collector.areas[-1].add(output)
            self.caught.append((error, output))

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    def start_plots_afresh(self) -> None:
        """Undoes an earlier notebook's style, and has this shell show the figures."""
        if "matplotlib.pyplot" in sys.modules:
            from matplotlib import rc_file_defaults
            from matplotlib_inline.config import InlineBackend

            rc_file_defaults()  # type: ignore[no-untyped-call, unused-ignore]
            InlineBackend.clear_instance()
            self.enable_matplotlib()
            teach_figures(self)


def teach_figures(shell: Any) -> None:
    """Lets a shell draw figures. matplotlib does so only for the one in which it was imported."""
    if INLINE in sys.modules:
        from IPython.core.pylabtools import select_figure_formats
        from matplotlib_inline.config import InlineBackend

        chosen = InlineBackend.instance()
        select: Any = select_figure_formats
        select(shell, chosen.figure_formats, **chosen.print_figure_kwargs)
