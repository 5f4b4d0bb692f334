- title: Level 11
  about:
    - level_for
    - booster_points
    - levels/10
    - figures/experience-per-level
  printed: >-
    Levels past 10 come every 2000 experience, yet the example puts level 11 at
    6000.
  ruling: >-
    Level 11 begins at 42000. Each level past 10 takes 2000 more and gives 10
    booster points and no health. The table therefore ends at 41999, and the rule
    carries on from there.
  reason: >-
    Level 10 already takes 40000, so the example cannot be right, while the rule
    beside it works.

- title: Health pool
  about:
    - health
    - levels.health
  printed: Each level has a health figure, which could be a total or an amount gained.
  ruling: >-
    Health is the pool of the current level plus the life dice. Earlier levels'
    pools are not added.
  reason: >-
    The figures climb and then level off as a total would, and health stops growing
    after the last one.

- title: Size of the life die
  about:
    - roll_life_dice
    - life_dice.dice
  printed: The table counts life dice without giving their size.
  ruling: The group chooses the die. Where nobody has, we assume a d10.
  reason: >-
    The d10 is the only die that the game names. This is our assumption, not the
    author's rule.

- title: Rounding
  about:
    - power
    - perception
    - confidence
    - reality
    - base_to_hit
    - life_dice.power
  printed: >-
    The calculated stats and the base to-hit number are divisions, with nothing said
    about remainders.
  ruling: Round down.
  reason: >-
    Some rule is needed, since a Power of 30.5 would fall between two bands of life
    dice.

- title: Power over 100
  about: life_dice/51.power
  printed: The last band runs from 51 to 100.
  ruling: The band has no upper end.
  reason: >-
    Myomer bundles and stim patches can take Power past 100, and such a character
    still needs life dice.

- title: One kind of points
  about:
    - points_earned
    - training_costs
    - levels.booster_points
    - figures/creation-points
  printed: >-
    Creation gives bonus points, levels give booster points, and the prices are in
    training points.
  ruling: >-
    All three are one currency. A new character has the 100 of creation and, on top,
    the 10 of level 1.
  reason: >-
    There is only one price list, and training points are said to come at creation
    and with levels. Adding level 1's points is our reading.

- title: Skill levels
  about:
    - skill_level
    - figures/rating-per-level
  printed: >-
    Only examples are given: ratings of 30, 24 and 10 are levels 3, 2 and 1.
  ruling: A skill's level is its rating divided by 10, rounded down.
  reason: It is the simplest rule that fits all three.

- title: Percentile rolls
  about:
    - check
    - hit_chance
    - critical_effects/41-00.roll
    - stats.roll
  printed: >-
    The last band of the effects table ends in `00`. An attack must roll lower than
    its target, and no procedure is given for other checks.
  ruling: >-
    Two ten-sided dice make one roll from 1 to 100, and `00` is 100. A roll equal to
    the target fails. Stat and skill checks are rolled under in the same way.
  reason: >-
    The band only makes sense if `00` is highest, and the game says that low rolls
    are the good ones.

- title: Difficulty
  about: to_hit
  printed: Difficulty is to be subtracted, but the example writes it as −10.
  ruling: >-
    Subtract its size, whatever its sign: 40 − 10 + 20 = 50.
  reason: >-
    That matches the example's result. Subtracting a negative number would make hard
    shots easier.

- title: Bonuses and penalties
  about:
    - to_hit
    - green_modifier
    - figures/leadership-bonus
    - figures/green-penalty
  printed: >-
    Leadership's +1, Melee and the Green modifier are all described as changing the
    roll.
  ruling: >-
    Leadership and Melee are added to the target number. The Green penalty, which is
    10 or more, is added to the roll.
  reason: Low rolls succeed, so a bonus added to the roll would do harm.

- title: Critical hits and wound checks
  about:
    - attack
    - wound_check
    - figures/critical-threshold
  printed: >-
    One passage makes a roll of 20 or lower critical. Another calls for the effects
    table on a modified roll below 20, or after more than 20 damage in a turn.
  ruling: >-
    Criticals are optional, and in use unless the group says otherwise. A hit with a
    natural roll of 20 or less goes to the location table. The second passage is a
    wound check, which looks at the modified roll and is due only on a hit that was
    not critical.
  reason: >-
    The passages differ in threshold and in trigger, so they are two rules. Kept
    apart, they never make one attack roll for effects twice.

- title: Soaking damage
  about:
    - soaked
    - armor.points
  printed: >-
    Damage is taken off deflectors, jackets and powered armor before it reaches the
    wearer.
  ruling: Each is a pool, spent in that order. Only the deflector recharges.
  reason: >-
    The deflector is plainly a pool, and the other two are treated in the same
    breath with no way to refill.

- title: Mag harness
  about:
    - loadout
    - equipment/mag-harness
  printed: >-
    Assault weapons are said to need the harness, yet samples 1b and 1c carry an
    assault chain gun without one.
  ruling: The harness is advice. A loadout without it is allowed.
  reason: Otherwise the game's own samples would break its rules.

- title: Myomer slots
  about: equipment/myomer-bundles.slots
  printed: >-
    An asterisk stands in for the number, with a note about the body part enhanced.
  ruling: Each enhanced body part uses one more slot.
  reason: This turns the note into a figure that can be counted.

- title: Filling all six slots
  about:
    - loadout
    - figures/equipment-slots
  printed: >-
    Six slots may not be exceeded, yet a three-slot gun is said to rule out another
    three-slot item.
  ruling: All six may be filled.
  reason: Sample 1c fills all six.

- title: P.A.C. slots
  about: equipment/pac.slots
  printed: The weapon list gives 3 slots and the master table gives 2.
  ruling: It takes 3 slots.
  reason: Nothing explains the difference, so we follow the weapon's own entry.

- title: Grenade launcher slots
  about:
    - equipment/grenade-launcher.slots
    - weapons/grenade-launcher-blaster.host
    - weapons/grenade-launcher-chain-gun.host
  printed: The weapon list gives `4**` under both hosts, and the master table gives 1.
  ruling: >-
    The launcher takes 1 slot on top of its host, which is a C3 blaster or an
    assault chain gun.
  reason: >-
    The launcher's own entry explains its figure: the footnote asks for one extra
    slot, as the master table does. The 4 is the total with the chain gun, and does
    not fit the blaster.

- title: Grenade launcher skill
  about:
    - weapons/grenade-launcher-blaster.skill
    - weapons/grenade-launcher-chain-gun.skill
  printed: >-
    The launcher is listed once under Heavy and once under Assault, and no skill is
    named for it.
  ruling: It uses the skill of the group it is listed in. This is our reading.
  reason: Every other weapon that is not a blaster does the same.

- title: Deflection accelerator class
  about: equipment/deflection-accelerator.tech_class
  printed: The master table lists it twice, as class 3 and as class 2.
  ruling: It has one row, and its class is unknown.
  reason: Nothing favors either figure.

- title: Other names
  about:
    - equipment/auto-cannon
    - equipment/tis
    - equipment/re-breather
  printed: >-
    An assault cannon, preda-vision and a breather turn up without entries of their
    own.
  ruling: They are other names for the auto cannon, the T.I.S. and the re-breather.
  reason: >-
    The two cannons take the same slots, as do preda-vision and the T.I.S., and no
    other device could be the breather.

- title: Missing from the master table
  about:
    - equipment/hoc.tech_class
    - equipment/energy-blast.tech_class
    - equipment/deflector.tech_class
    - equipment/mag-harness.slots
    - equipment/mag-harness.tech_class
    - equipment/cooling-system.slots
    - equipment/cooling-system.tech_class
    - equipment/ltd.slots
    - equipment/ltd.tech_class
    - equipment/15-mm-round.slots
    - equipment/15-mm-round.tech_class
    - equipment/auto-cannon-clip.tech_class
    - equipment/hoc-clip.tech_class
    - equipment/mini-launcher-rocket.tech_class
  printed: >-
    The H.O.C., energy blast, deflector, mag harness, cooling system, L.T.D., 15 mm
    round, clips and rockets are mentioned elsewhere but have no line in the master
    table.
  ruling: >-
    Each has a row. Figures found elsewhere in the game are filled in, and the rest
    are unknown.
  reason: >-
    Weapons, suits and loadouts need to refer to them. The deflector is a class 1
    suit, but nothing says that a suit's class is a tech class.

- title: Deflector slots
  about: equipment/deflector.slots
  printed: >-
    The armor list marks its slots as not applicable, yet both samples give it one.
  ruling: A deflector carried on its own takes 1 slot.
  reason: The samples show how it is used in play.

- title: Atmosphere and recon suits
  about:
    - armor/atmosphere-suit.points
    - armor/atmosphere-suit.soaks
    - armor/recon-suit.points
    - armor/recon-suit.soaks
    - armor/atmosphere-suit.covers
    - armor/recon-suit.covers
  printed: >-
    They have armor of 10 and 5, yet the footnote that both carry denies any
    protection.
  ruling: >-
    The figures are kept, but the suits soak nothing. They cover the whole wearer,
    and a hit that reaches them destroys them.
  reason: The footnote is explicit about what happens in play.

- title: A light suit behind a deflector
  about:
    - attack
    - armor/atmosphere-suit
    - armor/recon-suit
  printed: A hit anywhere on the wearer destroys the suit, with no word on a deflector.
  ruling: >-
    Only damage that gets past the deflector destroys it, as a critical hit's always does.
    A jacket or other armor does not save it. This is our reading.
  reason: What the field stops never touches the wearer.

- title: Hard points of the class 2 suits
  about:
    - armor/atmosphere-suit.heavy_hard_points
    - armor/atmosphere-suit.assault_hard_points
    - armor/recon-suit.heavy_hard_points
    - armor/recon-suit.assault_hard_points
  printed: Each has a dash, where the class 1 suits are marked as not applicable.
  ruling: The dash means none. This is our reading.
  reason: Only powered armor is shown carrying weapons.

- title: Armor slots
  about:
    - armor.body_slots
    - armor.covers
  printed: >-
    The powered suits list 3, 4 and 5 critical slots, and the jacket 2, each
    followed by body locations.
  ruling: >-
    These are slots of the body that the armor covers. They do not count against the
    six equipment slots, and have no effect on what the armor soaks.
  reason: >-
    The number for each powered suit equals its list of locations, and the jacket's
    entry has the same form. Only a critical hit has a location, and that passes armor.

- title: Deflector recharge
  about:
    - recharge
    - device_figures/deflector-recharge
  printed: >-
    One point of the cell restores two of the deflector. The time is given as the
    end of the round, the end of the turn and the start of the next round, and odd
    amounts are not covered.
  ruling: The deflector recharges between rounds, and the cost is rounded up.
  reason: >-
    All three times fall between one round's attacks and the next's, and a cell
    holds whole charges.

- title: Number of attacks
  about: weapons.attacks
  printed: Every weapon has a figure for attacks, which no rule mentions.
  ruling: >-
    It is the most attacks that the weapon can make in a turn. Each is rolled, and
    spends ammunition, on its own. This is our reading.
  reason: Ammunition is priced by the attack, and one roll settles one attack.

- title: Armor-piercing rounds
  about: ammunition/ap
  printed: >-
    A weapon's description may let its damage skip armor, but no description does,
    not even that of these rounds.
  ruling: They are soaked like any other.
  reason: A way through armor would be a rule of ours.

- title: Energy blast
  about: weapons/energy-blast
  printed: It follows the mini launcher's rockets with no heading between them.
  ruling: It is a weapon of its own.
  reason: It fires plasma, and the launcher is loaded with rockets.

- title: Chain gun rounds
  about:
    - weapons/lt-chain-gun.ammunition
    - weapons/hv-chain-gun.ammunition
    - weapons/assault-chain-gun.ammunition
  printed: >-
    Chain guns spend rounds of no stated kind, and no weapon uses the legend's SH.
  ruling: Chain guns fire SH, the 15 mm round. This is inferred.
  reason: >-
    They are the only weapons without an ammunition, and it is the only ammunition
    without a weapon.

- title: Blaster skill
  about:
    - weapons/blaster-c1.skill
    - weapons/blaster-c2.skill
    - weapons/blaster-c3.skill
  printed: Blasters are listed under Heavy.
  ruling: They stay in that group but use the Blaster skill.
  reason: The skill exists for them, and the combat example uses it.

- title: Missing ranges
  about:
    - weapons/blaster-c1.range
    - weapons/blaster-c2.range
    - weapons/blaster-c3.range
    - weapons/lt-chain-gun.range
    - weapons/hv-chain-gun.range
    - weapons/assault-chain-gun.range
  printed: >-
    Blasters and chain guns have a dash for their range, and the other ranges have
    no unit.
  ruling: Those ranges are unknown, and so is the unit.
  reason: A dash could mean no limit or an unfinished entry.

- title: Missing loads
  about:
    - loads/plasma-cell.rounds
    - loads/assault-chain-gun.rounds
    - loads/grenade-launcher.rounds
  printed: >-
    Nothing says how much a plasma cell, an assault chain gun or a grenade launcher
    holds.
  ruling: These loads are unknown.
  reason: >-
    The 150-round load heads the light and heavy chain guns only, and there is
    nothing to go on for the others.

- title: Incendiary damage
  about: ammunition/ic.burn_damage
  printed: Incendiaries burn for 1d10 rounds, with no damage given for each.
  ruling: The amount is unknown.
  reason: The game leaves all progressive damage to the game master.

- title: Fractions of a slot
  about:
    - equipment/incendiary-round.slots
    - equipment/armor-piercing-round.slots
    - equipment/he-i.slots
    - equipment/he-ii.slots
    - equipment/stim-patch.slots
    - equipment/auto-cannon-clip.slots
    - equipment/hoc-clip.slots
    - equipment/mini-launcher-rocket.slots
  printed: >-
    The master table gives 1/5, 1/10 and ½ of a slot. The weapons' notes on clips
    and rockets work out differently.
  ruling: >-
    The fractions mean 5, 10 and 2 to a slot. A weapon's clips or rockets follow
    that weapon's own note, and have rows of their own.
  reason: >-
    Both sets of figures can stand if one is for loose rounds and the other for a
    particular weapon's supply.

- title: Repair kits
  about:
    - repair
    - equipment/repair-kit-c1
    - equipment/repair-kit-c2
    - equipment/repair-kit-c3
  printed: A single line has `1-2-3` for both slots and class.
  ruling: There are three kits. Each repairs its own class and any lower one.
  reason: >-
    The kit's description speaks of three, and lets a higher one do a lower one's
    work.

- title: Cloak suit
  about:
    - equipment/cloak-suit.slots
    - equipment/cloak-suit.tech_class
    - cloak_suits
  printed: >-
    The description has classes 1 and 2, while the master table has class 3 and `6*`
    slots, noted as the first six.
  ruling: >-
    There are two variants, both of tech class 3. The suit lies on body slots 1 to 6
    and takes no equipment slot, so a critical hit on the body strikes it too.
  reason: >-
    The first six slots of every hit-location table are the body, and the two
    classes differ only in how they stand water.

- title: Which leg
  about:
    - locations_1a/leg
    - locations_1b/leg
    - locations_1c/leg
  printed: A 6 is the right leg, yet it carries the footnote about rolling for the side.
  ruling: A 6 is a leg, and the side is rolled.
  reason: >-
    The left leg could otherwise never be hit, and the character sheet names no
    side.

- title: Dice for the location tables
  about:
    - locations_1a.roll
    - locations_1b.roll
    - locations_1c.roll
    - locations_pack.roll
  printed: >-
    Table 1c is two tables printed side by side, and no location table names its
    die.
  ruling: The pack has a table of its own. Roll a d6 on 1a and a d12 on the others.
  reason: Table 1a has six entries and the others have twelve.

- title: Paying for tech classes
  about:
    - skill_cost
    - skill_advice
  printed: >-
    A new skill costs 20, once. Each tech class costs 20 and is to be treated as a
    new skill.
  ruling: >-
    A skill with classes is bought class by class, in any order, with nothing
    further for the skill itself. A higher class does not cover a lower one. This is our reading.
  reason: >-
    The example rates each class separately and gives the bare skill no rating.

- title: Myomer and the stat cap
  about: myomer_strength
  printed: >-
    Stats stop at 100 in the rules for training. Myomer bundles add to Strength,
    with no limit named.
  ruling: >-
    The cap binds rolled and trained points only. Bundles in different body parts
    add up, and count toward Power and so toward life dice. This is our reading.
  reason: >-
    The cap is a rule of training, and the bundles are said to change Strength
    itself.

- title: Checks of an unlearned skill
  about: check
  printed: >-
    An untrained character adds the Green modifier, but has no rating to roll under.
  ruling: >-
    The game master names the number, such as a stat or the rating in another tech
    class. This is our reading.
  reason: >-
    Against a rating of 0 the check could never succeed, and the penalty would mean
    nothing.

- title: Skill with a weapon of unknown class
  about: weapon_rating
  printed: >-
    The H.O.C. and the energy blast have no tech class, yet Assault is learned by
    class.
  ruling: >-
    A character uses their best class of the skill for these weapons. This is our
    reading.
  reason: Otherwise everyone would be Green with them for ever.

- title: Close combat damage
  about: attack
  printed: >-
    Hand-to-hand attacks are resolved like shots, but no damage is given for any.
  ruling: The game master supplies the damage.
  reason: Any figure would be ours.

- title: Damage for a wound check
  about:
    - risks_wound
    - wound_check
  printed: >-
    A character who takes more than 20 damage in a turn risks a wound, in a column
    that is not named.
  ruling: >-
    Only damage that gets through counts. A hit that is wholly soaked can still
    bring a check, but only by its low roll. The column comes from a roll on table 1a. This is our reading.
  reason: >-
    Soaked damage never reaches the character, and a wound can only be on the body.

- title: What the accelerator adds
  about:
    - deflector_pool
    - recharge
  printed: >-
    Its 5 extra points are tied to the deflector's recharging.
  ruling: >-
    With an accelerator, a full deflector holds 25 points, from the start of a
    fight. Every point restored is paid for. Like the deflector,
    it must be carried outside the pack. This is our reading.
  reason: >-
    A bonus that came again each round would have no limit, and one that came only
    after a first hit would make a fresh field the weakest.

- title: Using hard points
  about: hard_points_left
  printed: Powered armor has Heavy and Assault hard points, which no rule mentions.
  ruling: >-
    A hard point mounts one weapon of its group, with any launcher fitted to it.
    Mounting is optional, and a mounted weapon still fills its slots. This is our
    reading.
  reason: Nothing exempts a mounted weapon from critical hits.

- title: Shared slots
  about: gear_in_slot
  printed: >-
    Some items take a fraction of a slot, with no word on mixing them or on hitting
    them.
  ruling: >-
    Different small items may share a slot, and a hit on it strikes them all. This
    is our reading.
  reason: The only limit given is on the total of the slots.

- title: A second suit, deflector or pack
  about:
    - gear_advice
    - best_suit
    - protection
  printed: >-
    The rules speak of one of each, and forbid no more.
  ruling: >-
    They may be carried. Of two powered
    suits, the one with more armor counts. A second deflector adds nothing. A second
    pack fills its slots and adds no room. This is our reading.
  reason: >-
    The samples and the character sheet have room for one of each, and pools that
    added up would be a rule of ours.

- title: Repairing class 4
  about: repair
  printed: >-
    A kit is said to repair anything listed, but kits stop at class 3 and some
    devices are class 4.
  ruling: No kit repairs a class 4 device.
  reason: The same passage holds each kit to its own class and lower.

- title: The stim patch's Power check
  about: stim_patch
  printed: A patch raises Power, and a fourth in one day calls for a Power check.
  ruling: >-
    Every patch past the third calls for a check, against Power without the boost.
    This is our reading.
  reason: The drug is what the character is trying to withstand.

- title: No critical
  about:
    - attack
    - locations_1b/no-critical
  printed: >-
    Some lines of the location and pack tables read `NO-CRITICAL`, with no word on
    the hit's damage.
  ruling: >-
    Such a hit is an ordinary one, and is soaked. A hit on the body or on an item
    passes deflector and armor, and only one on the body goes on to the effects
    table. Treating the pack's empty slots alike is our reading.
  reason: >-
    Only a critical hit skips armor, and these lines say that there is none.

- title: Items of unknown slots
  about: item_slots
  printed: >-
    The limit on slots binds when criticals are used, yet several items have no
    figure.
  ruling: >-
    Such an item may be carried, and counts for no slots until the group agrees on a
    figure.
  reason: >-
    Refusing it would bar gear that the game describes, and any figure would be
    ours.

- title: Stim patches with myomer
  about:
    - stim_patch
    - loadout
  printed: >-
    Implanted myomer rules out the use of a patch.
  ruling: >-
    Patches may still be carried, for a squadmate. Their owner cannot use one.
  reason: >-
    The ban is on the drug's effect, not on having it.

- title: Suit power plants
  about:
    - armor.power_plant
    - draw_plasma
  printed: >-
    Each powered suit has a number of plasma charges, and no rule uses them.
  ruling: >-
    The wearer spends them as from a cell, on weapons and the deflector, and before
    a cell's. The order is our reading.
  reason: >-
    They are given in the same unit as a cell's, and the suits have deflectors to
    feed.

- title: No plasma source
  about:
    - has_plasma
    - shoot
    - end_round
    - equipment/plasma-cell
  printed: Deflectors and plasma weapons draw on a cell, whose size is not given.
  ruling: >-
    With no cell and no suit's power plant, a blaster or other plasma weapon does not
    fire, and a deflector does not recharge, though it keeps the points that it has.
    A cell does not run out until the group agrees on its size or counts its charges.
  reason: Whatever a cell holds, someone without one has no charges.

- title: A new life die
  about:
    - new_life_die
    - life_dice.dice
  printed: >-
    Training can raise Power into a higher band, and the rules do not say what
    becomes of the old roll.
  ruling: >-
    The new die is rolled and added to the total. A die once rolled is not lost when
    Power falls. This is our reading.
  reason: >-
    Rolling them all again could lower the health of a character who has grown
    stronger.

- title: Health at a new level
  about: gain_experience
  printed: >-
    A level raises the pool, with no word on a character who is hurt.
  ruling: >-
    Present health rises by as much as the pool does, unless the character is dead.
    This is our reading.
  reason: >-
    The level adds health, and heals no wound.

- title: Reloading
  about:
    - reload
    - loads.clip
  printed: >-
    Clips, rockets and rounds have slots, but no rule covers putting them in.
  ruling: >-
    A clip replaces whatever was left of the last. Other ammunition goes in one by
    one. There is one count for each kind of weapon, whatever it fires and however
    many are carried. This is our reading.
  reason: >-
    Each weapon is given one size of load, and a character fires one at a time.

- title: Loose rounds and grenades
  about:
    - reload
    - ammunition.equipment
  printed: >-
    The master table lists rounds and explosives singly and the weapons spend them, yet
    the weapons' own notes speak of clips and rockets.
  ruling: >-
    They reload any weapon that fires them, up to its load. Where the load is unknown
    and the group has agreed on none, enough for one attack goes in.
  reason: >-
    They would otherwise have no use, and a weapon must hold at least what one attack
    spends.

- title: A target with empty slots
  about:
    - attack
    - loadout
  printed: >-
    There is a standard table of six lines and an extended one of twelve, with no
    rule for choosing.
  ruling: >-
    A target with nothing in its slots uses the standard table. This is our reading.
  reason: >-
    The extended tables exist to put gear at risk.

- title: Gear in the pack
  about: fighter
  printed: >-
    A pack holds gear, with no word on reaching it.
  ruling: >-
    Weapons, cells, spares and patches in it can be used, and the game master says
    how long it takes to get them out. A deflector works only outside it. This is
    our reading.
  reason: >-
    Sample 1c packs a blaster, and both samples wear the deflector.

- title: Repeated stims and fires
  about:
    - use_stim
    - strike
  printed: >-
    Neither a second patch nor a second incendiary is covered. Healers are said to
    have access to patches.
  ruling: >-
    A second patch starts the time again and adds no more Power. Of two fires, the
    longer counts. Anyone who has a patch may use it. This is our reading.
  reason: >-
    Nothing says that either adds up, and the patch's own entry bars only myomer.
