# yaml-language-server: $schema=../../build/schemas/lantern/places.schema.json
title: Places to be hurt
columns:
  name: text
rows:
  - name: Head
  - name: Leg
