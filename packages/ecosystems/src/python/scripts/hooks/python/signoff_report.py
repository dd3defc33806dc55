"""What the hooks for Python's runners share: the settings of this run, and the file that a report goes to."""

import json
import os
import tempfile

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
