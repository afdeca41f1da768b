"""The code that a worker runs: this checkout as it stands, or a commit unpacked beside it."""

import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

from bench.processes import ROOT, BenchError, program


class Tree(NamedTuple):
    name: str
    folder: Path

    def missing_dependencies(self) -> list[str]:
        """Every tree runs on the packages that are installed for this checkout."""
        project = tomllib.loads((self.folder / "pyproject.toml").read_text())["project"]
        return [
            needed.name
            for needed in map(Requirement, project["dependencies"])
            if (not needed.marker or needed.marker.evaluate())
            and not any(distributions(name=needed.name))
        ]


CHECKOUT = Tree("this checkout", ROOT)


@contextmanager
def unpacked(commit: str) -> Iterator[Tree]:
    found = _git("rev-parse", "--short", "--verify", "--end-of-options", f"{commit}^{{commit}}")
    name = found.decode().strip()
    with tempfile.TemporaryDirectory(prefix="impostor-commit-") as folder:
        subprocess.run(
            [program("tar"), "-xf", "-"], input=_git("archive", name), cwd=folder, check=True
        )
        yield Tree(name, Path(folder))


def _git(*arguments: str) -> bytes:
    done = subprocess.run([program("git"), *arguments], cwd=ROOT, capture_output=True)
    if done.returncode:
        raise BenchError(f"git could not read {arguments[-1]}: {done.stderr.decode().strip()}")
    return done.stdout
