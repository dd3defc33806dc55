"""Run by the user's own Python with a folder: makes an environment there that also sees the user's packages."""

import glob
import os
import site
import sys
import venv

folder, prompt = sys.argv[1:]
venv.create(folder, system_site_packages=True, symlinks=True, with_pip=True, prompt=prompt)

(packages,) = glob.glob(os.path.join(glob.escape(folder), "lib", "*", "site-packages"))
with open(os.path.join(packages, "outer_environment.pth"), "w", encoding="utf-8") as file:
    for outer in site.getsitepackages():
        file.write(f"import site; site.addsitedir({outer!r})\n")
