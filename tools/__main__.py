"""Brings the generated files up to date."""

from tools.generated import GENERATORS, ROOT, committed

for folder, generate in GENERATORS.items():
    old, new = committed(folder), generate()
    (ROOT / folder).mkdir(exist_ok=True)
    for name in old.keys() - new.keys():
        (ROOT / folder / name).unlink()
    for name in (name for name in new if new[name] != old.get(name)):
        (ROOT / folder / name).write_bytes(new[name])
