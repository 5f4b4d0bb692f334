site_name: Lantern
theme: material
plugins:
  - rulewright
