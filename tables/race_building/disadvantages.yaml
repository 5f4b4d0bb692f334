title: Disadvantages
about: >-
  Traits that lower the cost of a race, paying for [[advantages|advantages]] beyond what the
  [[human_package|human package]] is worth. The cost of a Bane is multiplied by its
  [[bane_rarities|rarity]].
group_by: kind
columns:
  name: text
  kind: {type: choice, of: [Bane, Weak point, Discrimination, Body, Skill]}
  cost: {type: number, unit: points, maximum: 0}
  amount:
    type: integer
    optional: true
    unknown: true
    about: The size of the drawback, each time the trait is taken.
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
  extra_damage:
    type: rule
    title: Extra damage (%)
    gives: integer
    sees: {times: {type: times_taken, title: Times taken}}
    optional: true
    about: The percentage that it adds to damage taken.
rows:
  - name: Bane, minor
    kind: Bane
    cost: -1
    subject: true
    description: Exposure to something does [[banes/minor|minor damage]].
  - name: Bane, moderate
    kind: Bane
    cost: -2
    subject: true
    description: Exposure to something does [[banes/moderate|moderate damage]].
  - name: Bane, severe
    kind: Bane
    cost: -3
    subject: true
    description: Exposure to something does [[banes/severe|severe damage]].

  - name: Weak point, tiny
    kind: Weak point
    cost: -1
    description: A called shot to a [[weak_points/tiny|tiny spot]] is a critical hit.
  - name: Weak point, small
    kind: Weak point
    cost: -2
    description: A called shot to a [[weak_points/small|small spot]] is a critical hit.
  - name: Weak point, large
    kind: Weak point
    cost: -3
    description: A called shot to a [[weak_points/large|large spot]] is a critical hit.

  - name: Discrimination, small
    kind: Discrimination
    cost: -1
    description: The race meets with some prejudice.
  - name: Discrimination, large
    kind: Discrimination
    cost: -2
    description: The race meets with a great deal of prejudice.
  - name: Discrimination, severe
    kind: Discrimination
    cost: -3
    description: The race meets with extreme prejudice.

  - name: Alternate body type
    kind: Body
    cost: -2
    amount: +2
    description: Added to the purchase DC of clothing and of armor.
  - name: Cannot heal
    kind: Body
    cost: -4
    description: Damage stays until someone repairs it.
  - name: Impaired movement
    kind: Body
    cost: -1
    amount: -10
    unit: ft
    description: Applied to speed.
  - name: Special dietary requirements
    kind: Body
    cost: -2
    description: Ordinary food will not do.
  - name: Special medical needs
    kind: Body
    cost: -4
    amount: -4
    description: Applied to checks to treat the character's injuries.
  - name: Vulnerability
    kind: Body
    cost: -1
    subject: true
    description: One type of attack does [[figures/vulnerability-percent|extra damage]].
    extra_damage: figures["vulnerability-percent"].value * times

  - name: Skill penalty
    kind: Skill
    cost: -0.25
    amount: -1
    subject: true
    description: Applied to one skill.
  - name: Skill group penalty
    kind: Skill
    cost: -4
    amount: unknown
    subject: true
    description: Applied to every skill of one type.
