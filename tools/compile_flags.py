"""What the checks that read the sources outside a build have in common."""

import json
import shlex
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def own_files(folder: str, pattern: str) -> list[Path]:
    return sorted((ROOT / folder).rglob(pattern))


def compile_flags(build: Path) -> list[str]:
    """Every include folder and definition of any target. It is the build that keeps the layers apart."""
    flags: dict[str, None] = {"-std=c++20": None, "-fPIC": None}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        for before, word in zip(words, words[1:]):
            if before == "-isystem":
                flags[before + word] = None
            # The tests are allowed the casts from ASCII that the product is not.
            elif word.startswith(("-I", "-D")) and not word.startswith("-DQT_NO_CAST"):
                flags[word] = None
    return list(flags)
