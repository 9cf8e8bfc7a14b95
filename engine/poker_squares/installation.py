"""The page is played before the wheel has come, with the coach's weights and other languages."""

is_complete = True
"""The page's `boot` makes this false until micropip has installed the wheel."""


class NotInstalledError(Exception):
    """A file is still on its way. Whatever needed it can be tried again once it is there."""


def require() -> None:
    if not is_complete:
        raise NotInstalledError
