"""Runs in every Python process that the test command starts."""

import os
import sys
from importlib import _bootstrap_external as loading
from importlib import machinery

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.environ.get("SIGNOFF_ROOT", "")
INSTALLED = os.path.join(sys.prefix, "lib", "python")
fresh_cache = loading.cache_from_source


def cache_from_source(path, *args, **options):
    """The project's bytecode is made afresh. Compiling what is installed again would only cost time."""
    cache = fresh_cache(path, *args, **options)
    path = os.fspath(path)
    in_project = path.startswith(ROOT + os.sep) and not path.startswith(INSTALLED)
    if in_project or not os.path.isabs(path):
        return cache
    return os.path.join(os.path.dirname(path), "__pycache__", os.path.basename(cache))


class HookLoader(machinery.SourceFileLoader):
    """Hides the other hooks from the project's coverage tool, as sitecustomize hides this one."""

    def get_code(self, name):
        return compile(self.get_data(self.path), f"<{name}>", "exec", dont_inherit=True)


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
sys.path_importer_cache[HERE] = machinery.FileFinder(HERE, (HookLoader, [".py"]))
if "SIGNOFF_IN_RUNNER" not in os.environ:
    import signoff_unittest

    sys.meta_path.insert(0, UnittestWatcher)
if sys.version_info >= (3, 8) and os.path.isdir(os.path.join(HERE, "..", "coverage", "python")):
    import signoff_coverage

    signoff_coverage.start()

# Our sitecustomize hides the installation's own, which may in turn look for the next.
if HERE in sys.path:
    position = sys.path.index(HERE)
    del sys.path[position]
    try:
        hidden = machinery.PathFinder.find_spec("sitecustomize")
        if hidden and hidden.origin and "signoff-hooks-" not in hidden.origin:
            from importlib.util import module_from_spec

            hidden.loader.exec_module(module_from_spec(hidden))
    finally:
        sys.path.insert(position, HERE)
