title: Stats
about: >-
  Five stats are rolled and four are worked out from them, rounding down.
  [[making-a-character]] gives the steps, and [[training_costs]] the price of
  raising one.
group_by: kind
columns:
  name: text
  kind: {type: choice, of: [Primary, Calculated]}
  roll: {type: dice, optional: true}
  based_on: {type: ref, to: stats, many: true, optional: true}
  description: markdown
rows:
  - name: Strength
    aliases: [STR]
    kind: Primary
    roll: d100
    description: Muscle and physique.
  - name: Dexterity
    aliases: [DEX]
    kind: Primary
    roll: d100
    description: Speed and agility.
  - name: Intelligence
    aliases: [INT]
    kind: Primary
    roll: d100
    description: Breadth of knowledge, and a head for complex tasks.
  - name: Wisdom
    aliases: [WIS]
    kind: Primary
    roll: d100
    description: >-
      Judgment. A player in two minds about a possibly fatal act may leave it to
      a Wisdom check: on a failure, the character goes ahead.
  - name: Charisma
    aliases: [CHA]
    kind: Primary
    roll: d100
    description: Sway over squadmates and everyone else.
  - name: Power
    kind: Calculated
    based_on: [strength, dexterity]
    description: >-
      [[power|Worked out]] from the two, and checked for dangerous feats of the body, such
      as acrobatics and martial arts. It sets the number of
      [[life_dice|life dice]].
  - name: Perception
    kind: Calculated
    based_on: [intelligence, wisdom]
    description: >-
      [[perception|Worked out]] from the two, and checked to catch what is easily missed: a
      faint sound, a glint, something stirring at the edge of sight.
  - name: Confidence
    kind: Calculated
    based_on: [intelligence, wisdom, charisma]
    description: >-
      [[confidence|Worked out]] from the three, and checked to carry off a deception, whoever
      the victim is, and to find the nerve for a dangerous move.
  - name: Reality
    kind: Calculated
    based_on: [intelligence, wisdom]
    description: >-
      [[reality|Worked out]] from the two, and checked to withstand
      attacks on the mind, and by a techno-mage to make a [[skills/warp|warp]]
      work.
