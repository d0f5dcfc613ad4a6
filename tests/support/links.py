"""Games as a pocket edition puts them in a link."""

import base64
import json
import zlib


def game_file(*games):
    return json.dumps({"format": "hearts-scorekeeper", "version": 1, "games": games}).encode()


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
