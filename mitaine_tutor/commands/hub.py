"""What JupyterHub starts for a user: the lessons are copied, then the usual server takes over."""

import os
import sys
from pathlib import Path

from ..notebooks.bundled import bundled_lessons
from .lab import copy_lessons

if __name__ == "__main__":
    # Voilà renders only a notebook that is under the server's root.
    root = Path(os.environ.get("JUPYTERHUB_ROOT_DIR", "")).expanduser()
    copy_lessons(root / "mitaine-lessons")
    # The copies are the user's to edit and are never updated, so the site reads the originals.
    os.environ.setdefault("MITAINE_LESSONS", str(bundled_lessons()))
    os.execv(sys.executable, [sys.executable, "-P", "-m", "jupyterhub.singleuser", *sys.argv[1:]])
