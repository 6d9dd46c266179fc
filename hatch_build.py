"""Build hooks: dependencies from requirements.txt, compiled translations, templates and Help."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


class Requirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        lines = Path(self.root, "requirements.txt").read_text(encoding="utf-8").splitlines()
        metadata["dependencies"] = [line for line in lines if line and not line.startswith("#")]


class Assets(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for catalog in Path(self.root, "games", "locale").rglob("*.po"):
            polib.pofile(str(catalog)).save_as_mofile(str(catalog.with_suffix(".mo")))
        # An editable install reads templates/ from the checkout; a copy would go stale.
        if version != "editable":
            build_data["force_include"]["templates"] = "games/templates"
            for pattern in ("players*", "first-evening*", "one-phone*"):  # for Help
                for found in Path(self.root).glob(f"docs/{pattern}"):
                    name = found.relative_to(self.root).as_posix()
                    build_data["force_include"][name] = f"games/{name}"
