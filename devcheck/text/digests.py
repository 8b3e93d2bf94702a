"""The digest that names a file's content, a summary or a cache entry."""

import hashlib

DIGEST_LENGTH = 32


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:DIGEST_LENGTH]
