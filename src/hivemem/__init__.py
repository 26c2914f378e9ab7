"""hivemem: an embedded database that gives AI agents one shared memory."""

import lazy_loader

# The public names are listed once, in `__init__.pyi`. Each loads on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
