"""Looking into the trees of elements that the engine draws."""


class Node:
    """An element of a tree that the engine drew."""

    def __init__(self, tree):
        self.tag, attributes, self.children = tree
        self.attributes = {n: v for n, v in attributes.items() if v is not None and v is not False}

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __iter__(self):
        yield self
        for child in self.children:
            if isinstance(child, list):
                yield from Node(child)

    def all(self, selector):
        """By `#id`, `.class`, `[attribute]`, `[attribute=value]` or tag."""
        name, _, value = selector.strip("[]").partition("=")
        is_match = {
            "#": lambda node: node["id"] == selector[1:],
            ".": lambda node: selector[1:] in (node["class"] or "").split(),
            "[": lambda node: name in node.attributes and value in ("", str(node[name])),
        }.get(selector[0], lambda node: node.tag == selector)
        return [node for node in self if is_match(node)]

    def one(self, selector):
        (found,) = self.all(selector)
        return found

    @property
    def text(self):
        parts = [Node(c).text if isinstance(c, list) else c for c in self.children]
        return "".join(str(part) for part in parts if part is not None)
