"""What the site takes from Jupyter's insides. After an upgrade, a failure names what changed.

This checks names and shapes. The tests beside it check behaviour, against a real server.
"""

import ast
import inspect
import tomllib
from importlib import import_module
from importlib.metadata import packages_distributions
from pathlib import Path
from pkgutil import resolve_name

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import mitaine_tutor.site
from mitaine_tutor.site.forking import KERNEL_IMPORTS
from mitaine_tutor.site.hosting import Hosting

SITE = Path(mitaine_tutor.site.__file__).parent
JUPYTER = {"voila", "jupyter_server", "jupyter_client", "ipykernel"}
# Documented ways to name a kernel and to start one, which any module may use.
PUBLIC = {"jupyter_client.kernelspec", "ipykernel.kernelspec", "ipykernel.kernelapp"}
KERNELS = "jupyter_server.services.kernels"
# For each class or module: `name` exists, `name(a, b)` starts with those parameters, and
# `name(a=)` takes that keyword. `.name` is set or read in the owner's source, and "text" is in it.
CONTRACT = {
    "voila.app:Voila": [
        *("init_settings()", "connection_dir", ".voila_configuration", ".kernel_manager"),
        *(".config_manager", ".contents_manager", ".kernel_spec_manager", "version"),
    ],
    "voila.notebook_renderer:NotebookRenderer": [
        *("initialize()", "generate_content_str(kernel_id, kernel_future)"),
        *('"voila_configuration"', '"traitlet_config"', '"notebook_path"', '"template_paths"'),
        *('"config_manager"', '"contents_manager"', '"kernel_spec_manager"', '"base_url"'),
        *('"page_config"', '"kernel_start"', '"cell_generator"'),
    ],
    "voila.tornado.kernel_websocket_handler:VoilaKernelWebsocketHandler": [
        *("get(kernel_id)", "open(kernel_id)", "on_message(ws_message)", "on_close()"),
        *("write_message(message, binary)", "ping_interval", "ping_timeout"),
        *(".connection", ".ws_connection"),
    ],
    f"{KERNELS}.connection.base": ["deserialize_msg_from_ws_v1(ws_msg)"],
    f"{KERNELS}.connection.channels:ZMQChannelsWebsocketConnection": [
        *("handle_outgoing_message(stream, outgoing_msg)", "write_message", "subprotocol"),
        *("channels", "session", "websocket_handler", ".channel", '"shell"', '"control"'),
    ],
    f"{KERNELS}.kernelmanager:AsyncMappingKernelManager": [
        *("start_kernel()", "shutdown_kernel(kernel_id, now=)", "get_kernel(kernel_id)"),
        *("stop_watching_activity(kernel_id)", "kernel_model(kernel_id)", "list_kernel_ids()"),
        "context",
    ],
    f"{KERNELS}.kernelmanager:ServerKernelManager": [
        *("start_kernel()", "is_alive()", "provisioner", "kernel_spec", "execution_state"),
        *("connection_file", "transport", "ip"),
    ],
    "jupyter_client.provisioning.local_provisioner:LocalProvisioner": [
        *("launch_kernel(cmd)", "process", "pid", "pgid", "connection_info", "kernel_id"),
    ],
    "voila.utils": [
        "get_page_config(base_url, settings, log, voila_configuration)",
        *("get_federated_extensions(labextensions_path)", "get_voila_labextensions_path()"),
        *('"federated_extensions"', '"fullStaticUrl"', '"voila/static"', '"voila/labextensions"'),
    ],
    "jupyter_client.session": ["DELIM"],
    "jupyter_client.session:Session": [
        "msg(msg_type, header=)",
        "msg_header(msg_type)",
        "send",
        "serialize(msg)",
    ],
    "ipykernel.kernelapp:IPKernelApp": ["launch_instance(argv)", "parent_handle"],
    "tornado.websocket:WebSocketProtocol13": ["is_closing()", ".stream"],
    "tornado.iostream:BaseIOStream": [".max_write_buffer_size"],
}
# traitlets passes over a setting that it does not know, and most of ours lock something down.
CONFIGURED = (
    "mitaine_tutor.site.template:Wording",
    "voila.app:Voila",
    "voila.configuration:VoilaConfiguration",
    "voila.exporter:VoilaExporter",
    "voila.execute:VoilaExecutor",
    f"{KERNELS}.kernelmanager:MappingKernelManager",
    f"{KERNELS}.connection.channels:ZMQChannelsWebsocketConnection",
    "jupyter_client.manager:KernelManager",
    "nbformat.sign:NotebookNotary",
    "ipykernel.kernelapp:IPKernelApp",
    "IPython.core.history:HistoryManager",
)


def holds(owner, term):
    if term[0] in '."':
        sources = [it for it in getattr(owner, "__mro__", [owner]) if it is not object]
        return any(term in inspect.getsource(source) for source in sources)
    name, called, listed = term.removesuffix(")").partition("(")
    if not (called and hasattr(owner, name)):
        return hasattr(owner, name)
    theirs = [it for it in inspect.signature(getattr(owner, name)).parameters if it != "self"]
    ours = listed.replace(",", " ").split()
    return all(
        word[:-1] in theirs if word.endswith("=") else theirs[at : at + 1] == [word]
        for at, word in enumerate(ours)
    )


def changes():
    found = []
    for path, terms in CONTRACT.items():
        try:
            owner = resolve_name(path)
        except (ImportError, AttributeError):
            found.append(path)
        else:
            found += [f"{path} {term}" for term in terms if not holds(owner, term)]
    return found


def unknown_settings():
    # Imported late, so that `changes` can name an import that would fail.
    from mitaine_tutor.site.internals import configuration
    from mitaine_tutor.site.kernels import OnlyOwnPython

    settings = configuration(Hosting(), Path("scratch"))
    names = [f"{section}.{name}" for section in settings for name in settings[section]]
    argv = OnlyOwnPython().get_kernel_spec("python3").argv
    names += [word[2:].partition("=")[0] for word in argv if word.startswith("--")]
    known = {
        f"{owner.__name__}.{name}"
        for owner in map(resolve_name, CONFIGURED)
        for name in owner.class_trait_names(config=True)
    }
    return [name for name in names if name not in known]


def test_jupyter_still_has_all_that_we_lean_on():
    assert changes() == []


def test_every_setting_that_we_give_is_known():
    assert unknown_settings() == []


def test_a_change_is_named(monkeypatch):
    channels = f"{KERNELS}.connection.channels:ZMQChannelsWebsocketConnection"
    monkeypatch.delattr("voila.app.Voila.init_settings")
    monkeypatch.setattr(resolve_name(channels), "handle_outgoing_message", lambda self, frames: 0)
    monkeypatch.delattr("jupyter_client.provisioning.local_provisioner.LocalProvisioner")
    monkeypatch.setattr("tornado.iostream.BaseIOStream", Requirement)
    assert changes() == [
        "voila.app:Voila init_settings()",
        f"{channels} handle_outgoing_message(stream, outgoing_msg)",
        "jupyter_client.provisioning.local_provisioner:LocalProvisioner",
        "tornado.iostream:BaseIOStream .max_write_buffer_size",
    ]


def test_a_dropped_setting_is_named(monkeypatch):
    traits = resolve_name("voila.configuration:VoilaConfiguration._traits")
    monkeypatch.delitem(traits, "allow_template_override")
    assert unknown_settings() == ["VoilaConfiguration.allow_template_override"]


@pytest.mark.parametrize("module", KERNEL_IMPORTS)
def test_what_kernels_share_can_be_imported(module):
    """The fork server passes over a module that has gone, and each kernel would then be larger."""
    import_module(module)


def test_one_module_reaches_inside_jupyter():
    reaching = set()
    for path in SITE.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Import(names):
                    modules = {alias.name for alias in names}
                case ast.ImportFrom(str(module), _, 0):
                    modules = {module}
                case _:
                    continue
            if any(name.partition(".")[0] in JUPYTER for name in modules - PUBLIC):
                reaching.add(path)
    assert reaching == {SITE / "internals.py"}


def test_all_that_we_lean_on_is_capped():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    needs = map(Requirement, project["project"]["dependencies"])
    capped = {need.name for need in needs if any(it.operator == "<" for it in need.specifier)}
    packages = packages_distributions()
    inside = {canonicalize_name(packages[path.partition(".")[0]][0]) for path in CONTRACT}
    # The template speaks the widgets' protocol, and stored progress holds FSRS's numbers.
    assert capped >= inside | {"anywidget", "ipywidgets", "nbconvert", "fsrs"}
