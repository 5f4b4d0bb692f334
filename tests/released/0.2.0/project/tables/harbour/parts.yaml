title: Parts of a boat
columns:
  name: text
rows:
  - name: Mast
  - name: Hull
