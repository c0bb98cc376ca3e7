"""Where the casino keeps things on this computer."""

import os
from pathlib import Path


def data_folder() -> Path:
    if folder := os.environ.get("CASINO_HOME"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("casino-tui", appauthor=False)


def write_whole(path: Path, text: str) -> None:
    """Write a small file so that a kill leaves all of the old one or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
