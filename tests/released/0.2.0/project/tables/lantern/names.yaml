# yaml-language-server: $schema=../../build/schemas/lantern/names.schema.json
title: Names
# Each column is rolled for on its own, so four rows give sixteen names.
roll: columns
template: "{given} the {byname}"
columns: {given: text, byname: text}
rows:
  - {given: Ada, byname: Bold}
  - {given: Bram, byname: Sooty}
  - {given: Cora, byname: Patient}
  - {given: Dunstan, byname: Late}
