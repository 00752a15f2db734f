"""`--content-boundaries`: markers around output, which a page cannot write."""

import os
from typing import NamedTuple

FLAG = "--content-boundaries"


class Boundary(NamedTuple):
    """Made anew for each output, as a page may be told the last one's nonce."""

    nonce: str

    @classmethod
    def new(cls) -> "Boundary":
        return cls(os.urandom(16).hex())

    @property
    def start(self) -> str:
        return f"--- PAGE_CONTENT nonce={self.nonce} ---"

    @property
    def end(self) -> str:
        return f"--- END_PAGE_CONTENT nonce={self.nonce} ---"

    def around(self, text: str) -> str:
        return text and f"{self.start}\n{text}\n{self.end}"
