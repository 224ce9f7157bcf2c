"""The subcommands of `mitaine`. Each module is cheap to import."""
