"""YAML and JSON card files."""

from __future__ import annotations

from pnp.diagnostics import Report
from pnp.parsing.jsontree import read_json
from pnp.parsing.yamltree import Tree, read_yaml


def read_tree(text: str, label: str, report: Report) -> Tree | None:
    """None when it cannot be read and that has been reported."""
    return (read_json if label.lower().endswith(".json") else read_yaml)(text, label, report)
