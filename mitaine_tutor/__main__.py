"""`python -m mitaine_tutor`, for when the `mitaine` script is not on the PATH."""

from .cli import main

if __name__ == "__main__":
    main(prog_name="mitaine")
