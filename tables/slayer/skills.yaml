title: Skills
about: >-
  Skills are bought and raised at the [[training_costs|training costs]]. Trying
  one untrained, or in a tech class that the character lacks, brings the
  [[figures/green-penalty|Green penalty]].
columns:
  name: text
  tech_classes:
    type: boolean
    about: Whether the skill is learned separately for each tech class.
  description: markdown
rows:
  - name: Pilot
    tech_classes: true
    description: Flying any of the four kinds of [[ships|ship]].
  - name: Blaster
    tech_classes: true
    description: Firing blasters, the weapons that a squad relies on most.
  - name: Melee
    tech_classes: false
    description: >-
      Close combat. Its rating is added to the to-hit number, on top of any other
      modifier, such as one for martial arts.
  - name: Assault
    tech_classes: true
    description: Firing the [[weapons|weapons]] of the Assault group.
  - name: Heavy
    tech_classes: true
    description: Firing the [[weapons|weapons]] of the Heavy group, blasters excepted.
  - name: Repair
    tech_classes: true
    description: >-
      Mending machines and electronics, up to the tech class that the character
      has learned.
  - name: Build
    tech_classes: false
    description: >-
      Making devices, guns included. Original designs also take
      [[skills/invent|Invent]].
  - name: Invent
    tech_classes: false
    description: >-
      Designing a new device in enough detail for someone to
      [[skills/build|build]] it. The game master assigns its tech class.
  - name: Leadership
    tech_classes: false
    description: >-
      Keeping the squad in order and in good heart. Everyone in it gets the
      [[figures/leadership-bonus|Leadership bonus]] to hit.
  - name: Warp
    tech_classes: true
    description: >-
      The techno-mage's answer to magic: bending physics with
      [[equipment/field-generator|field generators]],
      [[equipment/holo-projector|holo-projectors]] and the like. It also opens up
      gear made for techno-mages. A [[stats/reality|Reality]] check decides whether
      a warp works.
  - name: Healer
    tech_classes: false
    description: Using medical devices and [[equipment/stim-patch|stim patches]].
  - name: Thrifty
    tech_classes: false
    description: >-
      When the squad badly needs something that nobody thought to bring, a
      successful check finds it at the bottom of the character's bag.
  - name: Con artist
    tech_classes: false
    description: Swindling.
  - name: Hacking
    tech_classes: true
    description: Breaking into computers and whatever they control.
