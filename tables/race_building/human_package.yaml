title: Human package
about: >-
  What humans get, and a new race gives up for its own [[advantages|advantages]] and
  [[disadvantages|disadvantages]]. These rows [[human_cost|add up to less]] than the
  [[figures/package-discount|package discount]] that stands for them.
columns:
  name: text
  cost: {type: number, unit: points, minimum: 0}
  amount: {type: integer, optional: true}
  description: markdown
rows:
  - name: Base movement
    cost: 0
    description: The ordinary human speed.
  - name: Bonus feat
    cost: 2
    amount: +1
    description: Added to the character's [[advantages/feat|feats]] at 1st level.
  - name: Starting skill points
    cost: 1
    amount: +4
    description: Added to skill points at 1st level.
  - name: Skill points per level
    cost: 2
    amount: +1
    description: Added to skill points at every level.
