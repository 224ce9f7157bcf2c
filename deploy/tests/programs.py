"""The programs that the recipes need. Only the browsers are installed system-wide."""

import os
import shutil

from tests.install.environment import PROJECT, UV, run


def from_conda(folder, wanted):
    """Whether there was a conda to install it with."""
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        channel = ("--override-channels", "--channel", "conda-forge")
        run(conda, "create", "--yes", "--prefix", folder, *channel, wanted, cwd=folder.parent)
    return bool(conda)


def fetch_python(folder, version=""):
    """The newest release unless `version` is given: conda-forge's, or without conda, uv's."""
    if from_conda(folder, f"python={version}" if version else "python"):
        return folder / "bin" / "python"
    wanted = version or "cpython"
    run(UV, "python", "install", "--no-bin", "--install-dir", folder, wanted, cwd=folder.parent)
    return next(folder.glob("*/bin/python"))


def installed(program, package):
    """The machine's own, or else Debian's, which takes root."""
    if not shutil.which(program):
        assert shutil.which("apt-get") and os.geteuid() == 0, f"Install {package}, for {program}."
        run("apt-get", "update")
        options = ("--yes", "--no-install-recommends")
        run("apt-get", "install", *options, package, env={"DEBIAN_FRONTEND": "noninteractive"})
    return shutil.which(program)


def fetch_geckodriver(folder):
    """Debian 12 has none: the machine's own, or else conda-forge's."""
    if found := shutil.which("geckodriver"):
        return found
    assert from_conda(folder, "geckodriver"), "Install geckodriver, or micromamba to fetch it with."
    return str(folder / "bin" / "geckodriver")


def fetch_nginx(folder):
    """The machine's own, or else Debian's, unpacked so that no service starts."""
    if found := shutil.which("nginx") or shutil.which("/usr/sbin/nginx"):
        return found
    assert shutil.which("apt-get"), "Install nginx: there is no apt-get to fetch it with."
    if os.geteuid() == 0 and "Filename:" not in run("sh", "-c", "apt-cache show nginx || true"):
        run("apt-get", "update")
    run("apt-get", "download", "nginx", cwd=folder)
    run("dpkg", "--extract", next(folder.glob("nginx_*.deb")), folder)
    return folder / "usr" / "sbin" / "nginx"


def fetch_hub_proxy(environment):
    """JupyterHub's default proxy is a Node.js program. Gives the PATH on which it runs."""
    path = f"{environment.variables['PATH']}:{PROJECT}/.venv/bin"
    install = ("install", "--global", "--prefix", environment.prefix, "configurable-http-proxy")
    run("npm", *install, env={"PATH": path}, cwd=environment.home)
    return path
