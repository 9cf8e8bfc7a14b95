"""Looking into the trees of elements that the engine draws."""


class Node:
    """An element of a tree that the engine drew."""

    def __init__(self, tree):
        self.tag, attributes, self.children = tree
        self.attributes = {n: v for n, v in attributes.items() if v is not None and v is not False}

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __iter__(self):
        return map(Node, self._trees())

    def _trees(self):
        waiting = [[self.tag, self.attributes, self.children]]
        while waiting:
            yield (tree := waiting.pop())
            waiting += [child for child in reversed(tree[2]) if isinstance(child, list)]

    def all(self, selector):
        """By `#id`, `.class`, `[attribute]`, `[attribute=value]` or tag."""
        name, _, value = selector.strip("[]").partition("=")
        key = {"#": "id", ".": "class", "[": name}.get(selector[0])
        is_match = {
            "#": lambda node: node["id"] == selector[1:],
            ".": lambda node: selector[1:] in (node["class"] or "").split(),
            "[": lambda node: name in node.attributes and value in ("", str(node[name])),
        }.get(selector[0], lambda node: node.tag == selector)
        nodes = (Node(tree) for tree in self._trees() if not key or key in tree[1])
        return [*filter(is_match, nodes)]

    def one(self, selector):
        (found,) = self.all(selector)
        return found

    @property
    def text(self):
        parts = [Node(c).text if isinstance(c, list) else c for c in self.children]
        return "".join(str(part) for part in parts if part is not None)
