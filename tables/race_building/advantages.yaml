title: Advantages
about: >-
  Traits that add to the cost of a race. They replace the
  [[human_package|human package]], and [[disadvantages|disadvantages]] offset their price.
group_by: kind
columns:
  name: text
  kind:
    type: choice
    of: [Combat, Natural weapon, Body, Movement, Sense, Aptitude]
  cost: {type: number, unit: points, minimum: 0}
  amount:
    type: integer
    optional: true
    about: The size of the benefit, each time the trait is taken.
  unit: {type: text, optional: true, about: What the amount is in.}
  subject:
    type: boolean
    title: Choose a subject
    default: false
    about: Whether it applies to something of the player's choice, such as one sense or one feat.
  description: markdown
  adds_up:
    type: boolean
    formula: subject or amount is not None
    about: Whether it counts each time that it is taken. Any other trait counts once.
rows:
  - id: ac-bonus-general
    name: AC bonus, general
    kind: Combat
    cost: 2
    amount: +1
    description: Added to armor class against everything.
  - id: ac-bonus-limited
    name: AC bonus, limited
    kind: Combat
    cost: 1
    amount: +1
    subject: true
    description: Added to armor class against one form of attack or one group of foes.
  - id: attack-bonus-general
    name: Attack bonus, general
    kind: Combat
    cost: 2
    amount: +1
    description: Added to every attack, whatever the target.
  - id: attack-bonus-limited
    name: Attack bonus, limited
    kind: Combat
    cost: 1
    amount: +1
    subject: true
    description: Applies only to a chosen weapon, attack or kind of foe.
  - id: damage-resistance-full
    name: Damage resistance, full body
    kind: Combat
    cost: 4
    amount: +1
    description: Protects everywhere, so a called shot finds no way around it.
  - id: damage-resistance-partial
    name: Damage resistance, partial
    kind: Combat
    cost: 2
    amount: +1
    description: Leaves gaps that a called shot can find.

  - id: natural-melee-d4
    name: Natural melee weapon, 1d4
    kind: Natural weapon
    cost: 1
    description: The weakest [[natural_weapons/melee-d4|close attack]].
  - id: natural-melee-d6
    name: Natural melee weapon, 1d6
    kind: Natural weapon
    cost: 2
    description: The middling [[natural_weapons/melee-d6|close attack]].
  - id: natural-melee-d8
    name: Natural melee weapon, 1d8
    kind: Natural weapon
    cost: 4
    description: The strongest [[natural_weapons/melee-d8|close attack]].
  - id: natural-ranged-d4
    name: Natural ranged weapon, 1d4
    kind: Natural weapon
    cost: 1
    description: The weakest [[natural_weapons/ranged-d4|ranged attack]].
  - id: natural-ranged-d6
    name: Natural ranged weapon, 1d6
    kind: Natural weapon
    cost: 2
    description: The middling [[natural_weapons/ranged-d6|ranged attack]].
  - id: natural-ranged-d8
    name: Natural ranged weapon, 1d8
    kind: Natural weapon
    cost: 4
    description: The strongest [[natural_weapons/ranged-d8|ranged attack]].

  - name: Size change
    kind: Body
    cost: 3
    amount: 1
    unit: larger or smaller
    description: >-
      Size categories, with the usual consequences for stats,
      armor class, skills and combat.
  - id: immunity-non-damaging
    name: Special immunity, non-damaging
    kind: Body
    cost: 1
    subject: true
    description: Immunity to an effect that deals no damage.
  - id: immunity-damaging
    name: Special immunity, damaging
    kind: Body
    cost: 4
    subject: true
    description: Immunity to one effect that deals damage.
  - name: Regeneration
    kind: Body
    cost: 4
    amount: 1
    unit: per round
    description: Points of damage healed.

  - name: Fast movement
    kind: Movement
    cost: 1
    amount: +10
    subject: true
    description: Added to the speed of one way of moving.
  - name: Special movement, natural
    kind: Movement
    cost: 4
    subject: true
    description: An inborn way of moving, with good maneuverability to start with.
  - name: Special movement, artificial
    kind: Movement
    cost: 2
    subject: true
    description: An engineered way of moving, with poor maneuverability to start with.
  - name: Maneuverability increase
    kind: Movement
    cost: 4
    subject: true
    description: Improves the maneuverability class.

  - name: Special sense, linked
    kind: Sense
    cost: 1
    subject: true
    description: Extends an ordinary sense, and suffers whatever that sense suffers.
  - name: Special sense, independent
    kind: Sense
    cost: 3
    subject: true
    description: Stands alone, and is impaired only by what targets it directly.

  - name: Stat bonus
    kind: Aptitude
    cost: 1
    amount: +1
    subject: true
    description: Added to one stat.
  - name: Skill bonus
    kind: Aptitude
    cost: 0.25
    amount: +1
    subject: true
    description: Added to one skill.
  - name: Feat
    kind: Aptitude
    cost: 2
    subject: true
    description: A feat that the whole race has.
  - name: Talent
    kind: Aptitude
    cost: 2
    subject: true
    description: A talent that the whole race has.
