"""Whether we run in a Jupyter kernel."""

import sys


def in_kernel() -> bool:
    """A script or a terminal may have imported ipykernel too, so that alone does not tell."""
    ipython = sys.modules.get("IPython")
    return hasattr(ipython and ipython.get_ipython(), "kernel")
