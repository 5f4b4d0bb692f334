- title: XP to reach each level
  about:
    - advancement
    - skill_levels.experience
  printed: The chart has a column for it, with every cell blank.
  ruling: >-
    The amounts are unknown, and the group supplies them. A skill's XP still returns
    to 0 at each new level.
  reason: Nothing else in the game hints at the figures.

- title: Penetration dice of the weapons
  about:
    - weapons/large-mace.penetration
    - weapons/12-gauge-shotgun.penetration
    - weapons/small-dagger.penetration
    - weapons/zulu-spear.penetration
    - weapons/apache-bow.penetration
    - weapons/22-pistol.penetration
    - weapons/antimissile-laser.penetration
    - weapons/ships-railgun.penetration
    - weapons/hydran-fusion-beam.penetration
  printed: >-
    The penetration dice and the sample weapons share one grid, so that each die
    seems to belong to the weapon beside it.
  ruling: >-
    They are two tables. A weapon takes the die of its type: d4 for the mace, d6 for
    the shotgun, d8 for the dagger, spear, bow and .22 pistol, d12 for the railgun,
    and d20 for the laser and the fusion beam. These dice are inferred.
  reason: >-
    Read straight across, the grid would give a spear the die of a laser and a
    dagger that of a railgun.

- title: Weapons of uncertain type
  about:
    - weapons/conan-sword.penetration
    - weapons/45-caliber-pistol.penetration
    - weapons/armburst-antitank-gun.penetration
    - weapons/50-caliber-machine-gun.penetration
    - weapons/75-mm-gun.penetration
    - weapons/105-mm-tank-gun.penetration
  printed: No type is given for any sample weapon.
  ruling: Where the name does not settle the type, the die is unknown.
  reason: >-
    The sword may be dull or sharp, the .45's bullet large or normal, and the heavy
    guns could fire several kinds of round.

- title: Heavy weapons
  about:
    - weapons/armburst-antitank-gun
    - weapons/50-caliber-machine-gun
    - weapons/75-mm-gun
    - weapons/105-mm-tank-gun
    - weapons/antimissile-laser
    - weapons/ships-railgun
    - weapons/hydran-fusion-beam
  printed: Seven weapons are named with nothing beside them.
  ruling: Their rows are kept, with damage, scale and range unknown.
  reason: They show what the game was meant to cover, but any figures would be ours.

- title: Scale and range
  about:
    - weapons.scale
    - weapons.range
  printed: >-
    Every weapon with figures has the scale Melee, guns included, and scale is never
    explained. The mace, sword and dagger have the range `HTH`.
  ruling: >-
    The scales stand as printed. `HTH` is hand to hand, so those three have no range.
    The other ranges are in meters.
  reason: Scale may have been meant to set personal arms apart from the heavy ones.

- title: Making an attack
  about:
    - damage_roll
    - shot
  printed: >-
    There are damage dice and fighting skills, but no rule for an attack.
  ruling: >-
    An attack is an ordinary task, and a hit deals the dice's total, less whatever
    the referee rules that armor stops. This is our reading.
  reason: >-
    Tasks are the only way that the game has to use a skill.

- title: Armor tech levels
  about: armor.tech_level
  printed: The column is blank.
  ruling: Every tech level is unknown.
  reason: The game has no scale of tech levels to infer them from.

- title: Awards out of reach
  about:
    - xp_awards/5.xp.0
    - xp_awards/7.xp.0
    - xp_awards/7.xp.1
    - xp_awards/9.xp.0
    - xp_awards/9.xp.1
    - xp_awards/9.xp.2
    - xp_awards/11.xp.0
    - xp_awards/11.xp.1
    - xp_awards/11.xp.2
    - xp_awards/11.xp.3
    - xp_awards/13.xp.0
    - xp_awards/13.xp.1
    - xp_awards/13.xp.2
    - xp_awards/13.xp.3
    - xp_awards/13.xp.4
    - xp_awards/13.xp.5
    - xp_awards/15.xp.0
    - xp_awards/15.xp.1
    - xp_awards/15.xp.2
    - xp_awards/15.xp.3
    - xp_awards/15.xp.4
    - xp_awards/15.xp.5
  printed: >-
    In 22 cells, the table rewards a target higher than the level's dice can roll.
  ruling: The awards stand as printed, but are out of reach.
  reason: >-
    No rule adds to a roll, so they cannot be earned. A group that allows bonuses
    will want them.

- title: Rolling several dice
  about:
    - skill_roll
    - success_chance
  printed: >-
    The higher levels roll two or three dice, with no word on how to combine them.
  ruling: Add them up. A total equal to the target or above it succeeds.
  reason: Targets of 13 and 15 are beyond any single die that a skill uses.

- title: Rounding hit points
  about: hit_points
  printed: Hit points are an average of two stats, and halves are not mentioned.
  ruling: Round down.
  reason: Damage comes in whole points, so hit points should too.

- title: Skill marks
  about:
    - skills.marks
    - skills/medical.specialty
  printed: Some skills are followed by (E), (M) or (s), and there is no key.
  ruling: E and M are kept, with their meaning unknown. The (s) marks a specialty.
  reason: >-
    Only Medical has the (s), and its description offers a specialty. Nothing
    explains the other two.

- title: Penetration against armor
  about:
    - penetration_roll
    - penetration_chance
    - penetration.chance
  printed: There are penetration dice and armor values, but no procedure that uses them.
  ruling: >-
    We add none, so the referee judges. A die's chance of reaching an armor value is
    given as odds only.
  reason: Any procedure would be a rule of ours passed off as the author's.

- title: How often XP is earned
  about:
    - skill_roll
    - use_skill
  printed: >-
    The text caps XP rolls, without saying whose cap it is or whether a failure
    counts.
  ruling: >-
    The cap is the character's, whichever skill is used. The player says beforehand
    which roll it is, and a failure uses it up. A task that awards nothing does not.
    This is our reading.
  reason: >-
    The limit is on rolls, not on awards.

- title: Whose XP
  about: character
  printed: >-
    Experience goes on the character sheet, and is measured against a skill's level.
  ruling: >-
    Each skill has its own. This is our reading.
  reason: >-
    It starts again from 0 when one skill rises, which would make no sense of a
    shared total.

- title: Untrained skills and the limit
  about:
    - character
    - use_skill
  printed: >-
    Level 0 earns experience, yet Intelligence caps the number of skills.
  ruling: >-
    A skill at level 0 does not count. At the limit it gathers XP, and rises once there
    is room. Of several that wait, the first listed goes first. This is our reading.
  reason: >-
    Everyone has every skill at level 0.

- title: Skills for the weapons
  about: weapons.skill
  printed: >-
    The fighting skills name kinds of weapon, and the samples name no skill.
  ruling: >-
    Hand weapons and the spear use Brawling, the bow uses Bow, pistols and the
    shotgun use Guns, and the seven heavy weapons use Gunnery. These are inferred.
  reason: >-
    Each goes to the skill whose description is nearest.
