import pytest


@pytest.fixture(scope="session")
def dist():
    """The folder that holds the single file, the site and the wheel."""
    from tools.built import built  # here, so that the engine's tests need no build tools

    return built()
