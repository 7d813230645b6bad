import os
import shutil

from tools.site import ROOT
from tools.site.build import build

site = ROOT / "site"
build(site, address=os.environ.get("SITE_URL", ""))
shutil.make_archive(str(site), "zip", site)
print("The site is in site/, and in site.zip. To try it: python3 -m http.server --bind 127.0.0.1 -d site")
