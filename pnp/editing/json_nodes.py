"""How each value of a JSON file is written, and where. The text is known to be sound."""

from __future__ import annotations

import re
from typing import Any

from pnp.diagnostics import KeyPath
from pnp.parsing.yamlnodes import Entry, Node
from pnp.parsing.yamltree import Tree

_JSON_KEY = re.compile(r'[\s,]*("(?:[^"\\]|\\.)*+")\s*:')


def json_nodes(text: str, tree: Tree) -> Node:
    def build(value: Any, path: KeyPath) -> Node:
        start, end = tree.spans[path].start or 0, tree.spans[path].end or 0
        if isinstance(value, str):
            return Node("scalar", start, end, '"' if text[start] == '"' else "")
        node = Node("list" if isinstance(value, list) else "mapping", start, end, "flow")
        for key in range(len(value)) if isinstance(value, list) else value:
            item = build(value[key], (*path, key))
            after = node.entries[-1].end if node.entries else start + 1
            if isinstance(key, str) and (found := _JSON_KEY.match(text, after)):
                node.entries.append(Entry(found.start(1), found.end(), item, key, found.end(1)))
            else:
                node.entries.append(Entry(item.start, item.start, item))
        return node

    return build(tree.value, ())
