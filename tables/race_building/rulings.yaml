- title: Cost of the human package
  about:
    - human_cost
    - human_package.cost
    - figures/package-discount.value
  printed: The package is said to cost 6, but its rows add up to 5.
  ruling: Subtract 6 from a racial package. Both figures are shown.
  reason: >-
    The rules give 6 more than once and tell the player to subtract it, and there is
    no telling which row is short.

- title: Package or individual
  about: race
  printed: >-
    One passage takes 6 off the cost of any new race. Another has a unique character
    pay in full.
  ruling: >-
    Both ways are open, and only a package gets the discount. A total below zero is
    shown as it is.
  reason: >-
    The passages describe a numerous race and a rare one. Neither sets a lowest
    price.

- title: Buying off a trait
  about: buy_off
  printed: A character may buy off a racial trait, but no price is named.
  ruling: Buying one off reverses its cost. This is our reading.
  reason: The character then pays for exactly the traits they have.

- title: Taking a trait more than once
  about:
    - race
    - times_counted
  printed: >-
    Traits such as the stat bonus are priced for one step, with no word on taking
    more.
  ruling: >-
    A trait with an amount or a subject to choose adds up, at its cost each time.
    Any other counts once. Two grades of one trait, such as discrimination, are for
    the game master to allow. This is our reading.
  reason: >-
    A quarter point for one skill suggests that several are expected, while a race
    that cannot heal is no worse off for saying so twice.

- title: Size of the attack bonus
  about:
    - advantages/attack-bonus-general.amount
    - advantages/attack-bonus-limited.amount
  printed: Neither attack bonus has an amount.
  ruling: Each is +1.
  reason: They cost the same as the two AC bonuses, which are +1.

- title: Rarity multipliers
  about:
    - bane_cost
    - bane_rarities.multiplier
  printed: >-
    Four multipliers follow the Bane entries, with no heading to say what they
    multiply.
  ruling: >-
    They apply to a Bane's cost and to nothing else. The result stays an exact
    fraction.
  reason: >-
    They sit between Bane and the next trait, and quarter points already occur
    elsewhere.

- title: Notes on natural weapons
  about: natural_weapons
  printed: >-
    The note on training follows the first melee weapon only, and the single rate of
    fire follows the 1d6 ranged weapon only.
  ruling: >-
    Training applies to every natural weapon, and the rate of fire to all three
    ranged ones. This is our reading.
  reason: The weapons of each set otherwise differ only in their die and their cost.

- title: Alternate body type
  about: disadvantages/alternate-body-type.amount
  printed: A terse note mentions clothing, armor and purchase DC, with +2 written twice.
  ruling: >-
    Clothing and armor each have a purchase DC that is 2 higher. This is our
    reading.
  reason: The trait is a disadvantage, so it is unlikely to grant an armor bonus.

- title: Size of the skill group penalty
  about: disadvantages/skill-group-penalty.amount
  printed: The line has a single figure, −4, at its end.
  ruling: That is the cost. The size of the penalty is unknown.
  reason: Every other trait's line ends with its cost.

- title: Stats behind Recovery
  about:
    - recovery
    - modifier
  printed: >-
    The prose bases Recovery on three stats, while the formula adds the modifiers of
    four. Modifiers are not defined.
  ruling: >-
    Follow the formula, which includes Strength. We assume the usual d20 modifier,
    (score − 10) / 2 rounded down.
  reason: >-
    The formula is the more exact of the two statements, and these are house rules
    for a d20 game.

- title: Rate of recovery
  about:
    - rest
    - figures/recovery-minutes.value
  printed: >-
    One passage has characters recover every ten minutes, and another every minute.
  ruling: They recover every minute, or in one undisturbed full round of combat.
  reason: >-
    The one-minute passage is the rule that gives an amount. The other is a general
    description.

- title: Growth of Endurance
  about:
    - endurance
    - figures/endurance-growth-level.value
  printed: Endurance is said to grow by Recovery with every level.
  ruling: The growth begins at level 2.
  reason: >-
    The formula for Endurance already gives a new character's figure, with no
    Recovery in it.

- title: Negative Recovery
  about:
    - rest
    - endurance
  printed: >-
    Low scores can make Recovery negative, which the rules do not cover.
  ruling: >-
    Rest then restores nothing, and a new level adds no Endurance. Neither takes any
    away. This is our reading.
  reason: >-
    Both are described only as gains.

- title: Rounding a vulnerability
  about: vulnerable_damage
  printed: A quarter more damage is often a fraction.
  ruling: Round down. This is our reading.
  reason: That is the custom of d20 games.

- title: Hitting a weak point
  about: called_shot
  printed: A called shot has a penalty, but the attack itself is not described.
  ruling: >-
    We assume the usual d20 attack: a total that equals the armor class or beats it
    hits.
  reason: These are house rules for a d20 game.
