"""Has Python import from a copy whatever an editable install or a .pth file would take from the original."""

import importlib.machinery
import importlib.util
import json
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "places.json"), encoding="utf-8") as places:
    ROOT, COPY, INSTALLED = json.load(places)


def moved(place):
    real = os.path.realpath(place) + os.sep
    if not place or not real.startswith(ROOT + os.sep) or any(real.startswith(kept + os.sep) for kept in INSTALLED):
        return place
    return COPY + real[len(ROOT) : -1]


class Relocated:
    def __init__(self, finder):
        self.finder = finder
        # So that the hook of a copy of this copy knows it for an editable install too.
        self.__module__ = finder.__module__

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec is None or not spec.has_location or moved(spec.origin) == spec.origin:
            return spec
        origin = moved(spec.origin)
        return importlib.util.spec_from_file_location(name, origin) if os.path.exists(origin) else None


sys.path[:] = [moved(place) for place in sys.path if os.path.abspath(place) != HERE]
sys.meta_path[:] = [
    Relocated(finder) if "editable" in getattr(finder, "__module__", "").lower() else finder for finder in sys.meta_path
]
shadowed = importlib.machinery.PathFinder.find_spec("sitecustomize")
if shadowed is not None and shadowed.loader is not None:
    shadowed.loader.exec_module(importlib.util.module_from_spec(shadowed))
