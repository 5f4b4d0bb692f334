title: Skills
about: >-
  Each skill covers a lot of ground and has a [[skill_levels|level]] of its own.
  Intelligence [[figures/skills-per-intelligence|limits]] how many a character has.
columns:
  name: text
  marks:
    type: choice
    of: [E, M]
    many: true
    optional: true
    about: Letters that the game attaches to some skills and never explains.
  specialty:
    type: choice
    of: [Required, Optional]
    optional: true
    about: Whether the player names a particular field.
  description: markdown
rows:
  - name: Boat
    marks: [E]
    description: Handling watercraft, whether paddled, poled or sailed.
  - name: Bow
    description: Any missile weapon from before the age of guns.
  - name: Brawling
    description: Close combat, bare-handed or armed.
  - name: Clean
    description: The cleaning side of keeping house.
    note: The game describes it with a ditto, which falls directly below Cook.
  - name: Cook
    description: The kitchen side of keeping house.
  - name: Drive
    marks: [E, M]
    description: Ground vehicles, from the family car to a tank.
  - name: Gunnery
    marks: [E]
    description: Artillery and the big guns of tanks and warships.
  - name: Guns
    marks: [E]
    description: Personal firearms, such as pistols and carbines.
  - name: Investigate
    description: Turning up evidence and making sense of it, as a detective or a researcher.
  - name: Jump
    marks: [E]
    description: Travel by dimensional drive.
  - name: Language
    specialty: Required
    description: One language, of the player's choice.
  - name: Medical
    specialty: Optional
    description: Medicine in general, or one branch of it.
  - name: Organize
    description: Putting things, or people, where they will do the most good.
  - name: Pilot
    marks: [E, M]
    description: Aircraft, hovercraft and mecha.
  - name: Ride
    description: Any mount, up to and including a dragon.
  - name: Science
    specialty: Required
    description: One science, of the player's choice.
  - name: Strategy
    description: Planning for the long run, with the whole situation in view.
  - name: Tactics
    description: Thinking like a soldier to reach an immediate goal, in war or out of it.
