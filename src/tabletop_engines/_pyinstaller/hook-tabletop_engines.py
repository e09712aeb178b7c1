"""What PyInstaller cannot see: games imported by name, their files, and installed games."""

from importlib.metadata import entry_points

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

# These bring in extras or tools, and are found by their imports if a program uses them.
_ON_REQUEST = ("__main__", "_cli", "_pyinstaller", "_system", "_table", "rl", "testing")

hiddenimports = collect_submodules(
    "tabletop_engines", lambda name: set(name.split(".")[1:2]).isdisjoint(_ON_REQUEST)
)
datas = collect_data_files("tabletop_engines")

for point in entry_points(group="tabletop_engines.games"):
    package = point.module.partition(".")[0]
    hiddenimports += [point.module, *collect_submodules(package)]
    datas += collect_data_files(package) + (copy_metadata(point.dist.name) if point.dist else [])
