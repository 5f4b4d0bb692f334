site_name: Lantern
plugins:
  - rulewright
