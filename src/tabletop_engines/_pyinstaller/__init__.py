"""Where PyInstaller finds this package's hook, through an entry point."""


def hook_folders() -> list[str]:
    """Return the folders that hold hooks."""
    return list(__path__)
