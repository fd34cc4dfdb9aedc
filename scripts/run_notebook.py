"""Run the example notebook and save its outputs: python scripts/run_notebook.py"""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

PATH = Path(__file__).parents[1] / "examples/three-bots.ipynb"

if __name__ == "__main__":
    notebook = nbformat.read(PATH, 4)  # type: ignore[no-untyped-call]
    NotebookClient(notebook, record_timing=False).execute()
    notebook.metadata.pop("language_info", None)
    nbformat.write(notebook, PATH)  # type: ignore[no-untyped-call]
