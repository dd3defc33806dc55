const REPORT = String.raw`
import json, os, tempfile

HOOKS = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
with open(os.path.join(HOOKS, "run.json"), encoding="utf-8") as file:
    RUN = json.load(file)


def is_project_file(path):
    return path.startswith(RUN["root"] + os.sep) and "site-packages" not in path


class Report:
    """While one is open, a runner that a test starts writes none."""

    def __init__(self, runner):
        os.environ["SIGNOFF_IN_RUNNER"] = "1"
        self.descriptor = tempfile.mkstemp(prefix=runner + ".", dir=os.path.join(HOOKS, "reports"))[0]

    # The defaults keep the real functions, which tests may replace.
    def write(self, event, _write=os.write, _dumps=json.dumps, **fields):
        fields = {key: value for key, value in fields.items() if value}
        _write(self.descriptor, (_dumps(dict(fields, event=event)) + "\n").encode())

    def close(self):
        self.write("end")
        os.environ.pop("SIGNOFF_IN_RUNNER", None)
`;

const SITE_CUSTOMIZE = String.raw`
import os, sys
from importlib import _bootstrap_external as loading, machinery

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.environ.get("SIGNOFF_ROOT", "")
fresh_cache = loading.cache_from_source


def cache_from_source(path, *args, **options):
    """The project's bytecode is made afresh. Compiling the standard library again would only cost time."""
    cache = fresh_cache(path, *args, **options)
    path = os.fspath(path)
    if not os.path.isabs(path) or path.startswith(ROOT + os.sep):
        return cache
    return os.path.join(os.path.dirname(path), "__pycache__", os.path.basename(cache))


class UnittestWatcher:
    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = machinery.PathFinder.find_spec(name, path) if name == "unittest.runner" else None
        if spec:
            load = spec.loader.exec_module

            def exec_module(module):
                load(module)
                signoff_unittest.watch(module.TextTestResult)

            spec.loader.exec_module = exec_module
        return spec


loading.cache_from_source = cache_from_source
if "SIGNOFF_IN_RUNNER" not in os.environ:
    import signoff_unittest

    sys.meta_path.insert(0, UnittestWatcher)

# This file hides the installation's own, which may in turn look for the next.
if HERE in sys.path:
    place = sys.path.index(HERE)
    del sys.path[place]
    try:
        hidden = machinery.PathFinder.find_spec("sitecustomize")
        if hidden and hidden.origin and "signoff-hooks-" not in hidden.origin:
            from importlib.util import module_from_spec

            hidden.loader.exec_module(module_from_spec(hidden))
    finally:
        sys.path.insert(place, HERE)
`;

/** What the Python runners share. The folder goes on PYTHONPATH. */
export const pythonHook = { 'python/signoff_report.py': REPORT, 'python/sitecustomize.py': SITE_CUSTOMIZE };
