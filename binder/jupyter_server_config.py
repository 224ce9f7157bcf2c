"""Opens the learner's edition, in English with a link to the French."""

from pathlib import Path

from traitlets.config import Config

from mitaine_tutor.commands.edition import START, Edition, lab_settings

c = get_config()  # noqa: F821

HOME = Path.home()
EDITIONS = (
    Edition(HOME / "lessons", HOME / "learner-en", "en", f"[Français](../learner-fr/{START})"),
    Edition(HOME / "lessons", HOME / "learner-fr", "fr", f"[English](../learner-en/{START})"),
)
for edition in EDITIONS:
    edition.write()
c.merge(Config(lab_settings(HOME, *EDITIONS)))
# BinderHub starts JupyterLab and repo2docker starts Notebook. Each has a default of its own.
c.JupyterNotebookApp.default_url = c.LabApp.default_url
