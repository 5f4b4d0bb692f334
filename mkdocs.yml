# The plugin supplies the Material theme, search, the navigation and a page for each table.
site_name: Rulewright
site_description: Tabletop game rules, compiled from their tables.
plugins:
  - rulewright
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
