title: Equipment
about: >-
  Everything that can be carried, with the slots it fills and its tech class. A
  character has a [[figures/equipment-slots|few slots]] on their person and
  [[figures/pack-slots|more in a pack]]. Small items share a slot: five at 1/5
  each fill one. Firing figures are under [[weapons]].
group_by: kind
columns:
  name: text
  kind: {type: choice, of: [Weapon, Ammunition, Device, Repair kit]}
  slots:
    type: number
    minimum: 0
    optional: true
    unknown: true
    about: The equipment slots that one of the item fills.
  tech_class: {type: integer, minimum: 1, maximum: 4, optional: true, unknown: true}
  description: {type: markdown, optional: true}
  cautions:
    type: record
    many: true
    default: []
    about: What the game does not forbid, but a player should know.
    template: "{says} ({when})"
    fields:
      when:
        type: rule
        gives: boolean
        sees: {owned: {type: integer, title: Number owned}, in_pack: {type: boolean, title: In the pack}}
      says: text
rows:
  - {id: blaster-c1, name: C1 blaster, kind: Weapon, slots: 1, tech_class: 1}
  - id: blaster-c2
    name: C2 blaster
    aliases: [Auto-blaster]
    kind: Weapon
    slots: 1
    tech_class: 2
  - {id: blaster-c3, name: C3 blaster, kind: Weapon, slots: 2, tech_class: 3}
  - name: Grenade launcher
    aliases: [G.L.A., Grenade launcher attachment]
    kind: Weapon
    slots: 1
    tech_class: 1
    description: >-
      Fits onto a [[equipment/blaster-c3|C3 blaster]] or an
      [[equipment/assault-chain-gun|assault chain gun]] and cannot be used alone.
  - {id: lt-chain-gun, name: Light chain gun, kind: Weapon, slots: 1, tech_class: 2}
  - {id: hv-chain-gun, name: Heavy chain gun, kind: Weapon, slots: 2, tech_class: 2}
  - {name: Assault chain gun, kind: Weapon, slots: 3, tech_class: 2}
  - name: Auto cannon
    aliases: [Assault cannon]
    kind: Weapon
    slots: 3
    tech_class: 2
  - name: H.O.C.
    aliases: [High output cannon]
    kind: Weapon
    slots: 4
    tech_class: unknown
    description: The high output cannon.
  - {name: Mini launcher, kind: Weapon, slots: 2, tech_class: 3}
  - {name: Energy blast, kind: Weapon, slots: 2, tech_class: unknown}
  - name: P.A.C.
    aliases: [Particle acceleration cannon]
    kind: Weapon
    slots: 3
    tech_class: 3
    description: The particle acceleration cannon.

  - name: Plasma cell
    aliases: [Power cell]
    kind: Ammunition
    slots: 2
    tech_class: 3
    description: >-
      A rechargeable store of [[ammunition/pc|plasma charges]], shared by weapons,
      the deflector and other powered gear.
  - {name: Incendiary round, kind: Ammunition, slots: 1/5, tech_class: 1}
  - {name: Armor-piercing round, kind: Ammunition, slots: 1/5, tech_class: 1}
  - {id: he-i, name: Class 1 explosive, kind: Ammunition, slots: 1/5, tech_class: 1}
  - {id: he-ii, name: Class 2 explosive, kind: Ammunition, slots: 1/2, tech_class: 2}
  - {name: 15 mm round, kind: Ammunition, slots: unknown, tech_class: unknown}
  - {name: Auto cannon clip, kind: Ammunition, slots: 1/2, tech_class: unknown}
  - {name: H.O.C. clip, kind: Ammunition, slots: 2, tech_class: unknown}
  - {name: Mini launcher rocket, kind: Ammunition, slots: 1, tech_class: unknown}

  - name: Pack
    kind: Device
    slots: 2
    tech_class: 1
    description: >-
      Holds [[figures/pack-slots|slots of its own]]. A hit on it is rolled again
      on a [[locations_pack|pack table]].
    cautions: [{when: owned > 1, says: A second pack fills slots and adds no room.}]
  - name: Deflector
    kind: Device
    slots: 1
    tech_class: unknown
    description: >-
      A force field that [[armor/deflector|soaks damage]] before anything else and
      refills from a [[equipment/plasma-cell|plasma cell]].
    cautions: [{when: in_pack, says: A deflector does nothing inside the pack.}]
  - name: Threat trigger
    kind: Device
    slots: 1
    tech_class: 2
    note: The master table lists it twice, with the same figures.
    description: >-
      Watches its wearer for signs of alarm, such as adrenaline and tensed muscles,
      and switches on the [[equipment/deflector|deflector]] when it finds them.
  - name: Deflection accelerator
    kind: Device
    slots: 1
    tech_class: unknown
    description: >-
      Gives the [[equipment/deflector|deflector]]
      [[device_figures/accelerator-bonus|extra points]].
    cautions: [{when: in_pack, says: An accelerator does nothing inside the pack.}]
  - name: T.I.S.
    aliases: [Preda-vision, Thermal imaging system]
    kind: Device
    slots: 2
    tech_class: 3
    description: The thermal imaging system, a mask that makes heat visible.
  - name: Starlight amplifier
    aliases: [Starlight amp.]
    kind: Device
    slots: 1
    tech_class: 2
    description: A mask that makes the faintest light enough to see by as if it were noon.
  - name: Cloak suit
    kind: Device
    slots: 0
    tech_class: 3
    description: >-
      Hides its wearer by steering light around them. It comes in
      [[cloak_suits|two variants]], and lies over the body's own slots.
  - name: Myomer bundles
    kind: Device
    slots: 1
    tech_class: 3
    description: >-
      Implanted muscle that [[myomer_bundles|raises Strength]]. Count the slot once
      for each enhanced body part.
  - name: Re-breather
    aliases: [Breather]
    kind: Device
    slots: 2
    tech_class: 2
    description: >-
      Draws oxygen from any liquid or gas that has some, leaving the poisons
      behind. Where there is none it recycles the wearer's breath
      [[device_figures/re-breather-hours|for a time]]; after that, the wearer must
      find air or suffocate.
  - name: Stim patch
    kind: Device
    slots: 1/10
    description: >-
      A dose of drugs that briefly [[device_figures/stim-power|raises Power]] and
      does lasting harm if [[device_figures/stim-safe-uses|overused]]. Nobody with
      [[equipment/myomer-bundles|myomer bundles]] may use one.
  - name: G.P.S.
    aliases: [Global positioning system, Galactic positioning system]
    kind: Device
    slots: 1
    tech_class: 2
    description: >-
      The global system reports latitude and longitude. The galactic one reports
      sector, quadrant and X, Y and Z, and can lose its signal, above all in deep
      space.
  - name: Neuro implant
    kind: Device
    tech_class: 4
    description: >-
      A tiny computer in the brain, wired to every nerve, that
      [[device_figures/neuro-access|opens up more of the mind]]. Every techno-mage
      has one and keeps their [[skills/warp|warps]] in it.
  - name: Sampler
    kind: Device
    slots: 1
    tech_class: 4
    description: >-
      Records and reshapes sound. Given a
      [[device_figures/sampler-seconds|long enough sample]] of a voice, it can make
      that voice say anything.
  - name: Field generator
    kind: Device
    slots: 1
    tech_class: 4
    description: >-
      Shapes magnetic fields that can shield, lift, or make a hologram solid to the
      touch. Its tech class limits what it can do.
  - name: Holo-projector
    aliases: [Hologram projector]
    kind: Device
    slots: 1
    tech_class: 4
    description: >-
      Casts moving images in three dimensions. Linked to a
      [[equipment/neuro-implant|neuro implant]], a
      [[equipment/field-generator|field generator]] and a
      [[equipment/sampler|sampler]], it makes illusions that are hard to tell from
      the real thing.
  - name: Mag harness
    kind: Device
    slots: unknown
    tech_class: unknown
    description: >-
      A crude anti-gravity rig for heavy burdens. Without one, any Assault weapon
      and some Heavy ones soon tire their bearer.
  - name: Cooling system
    kind: Device
    slots: unknown
    tech_class: unknown
    description: Part of every class 2 and class 3 [[armor|suit]].
  - name: L.T.D.
    kind: Device
    slots: unknown
    tech_class: unknown
    description: Part of the [[armor/goliath|Goliath]]. The game never says what it does.

  - id: repair-kit-c1
    name: C1 repair kit
    kind: Repair kit
    slots: 1
    tech_class: 1
    description: Tools to [[skills/repair|repair]] anything of its own tech class.
  - id: repair-kit-c2
    name: C2 repair kit
    kind: Repair kit
    slots: 2
    tech_class: 2
    description: Tools to [[skills/repair|repair]] anything of its own tech class or lower.
  - id: repair-kit-c3
    name: C3 repair kit
    kind: Repair kit
    slots: 3
    tech_class: 3
    description: Tools to [[skills/repair|repair]] anything of its own tech class or lower.
