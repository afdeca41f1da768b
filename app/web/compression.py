"""The smallest gzip, for what is compressed once or seldom and sent down a slow connection."""

import gzip

try:
    from deflate import gzip_compress  # libdeflate: 3% smaller than zlib's best

    def tight_gzip(data: bytes) -> bytes:
        return bytes(gzip_compress(data, 12))

except ImportError:  # it has no wheel for this processor

    def tight_gzip(data: bytes) -> bytes:
        return gzip.compress(data, mtime=0)
