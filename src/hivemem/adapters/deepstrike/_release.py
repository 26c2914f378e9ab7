"""Each store works with the release that has its protocol."""

from importlib.metadata import version

from deepstrike.memory import protocols


def require(protocol: str, release: str) -> None:
    if not hasattr(protocols, protocol):
        raise ImportError(
            f"deepstrike {version('deepstrike')} has no {protocol}:"
            f" pip install 'deepstrike=={release}'"
        )
