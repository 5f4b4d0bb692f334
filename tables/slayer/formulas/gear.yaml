# Loadouts, repairs and devices.

loadout:
  title: Loadout
  about: Checks that the gear can be carried, and draws up its hit-location tables.
  inputs:
    carried: gear_carried
    packed: gear_packed
    worn: armor_worn
    myomer: myomer_implanted
    criticals: criticals_in_use
  offers: {carried: portable_gear(), packed: portable_gear()}
  steps:
    gear: {title: Gear at risk, value: "gear_at_risk(worn, carried, myomer)"}
    slots_used: slots_filled(gear)
    pack_slots_used: slots_filled(packed)
    taken: {title: Whole slots needed, value: ceil(slots_used)}
    pack_taken: {title: Whole pack slots needed, value: ceil(pack_slots_used)}
    slot_limit: figures["equipment-slots"].value
    packs: count_of(carried, "pack")
    pack_limit: min(packs, 1) * figures["pack-slots"].value
    owned: {title: All gear, value: "all_gear(carried, packed)"}
    launchers: count_of(carried, "grenade-launcher") + count_of(packed, "grenade-launcher")
    hosts:
      title: Weapons that take a launcher
      value: >-
        sum(count_of(carried, weapon.host) + count_of(packed, weapon.host)
        for weapon in weapons if weapon.host is not None)
    heavy_points_left:
      title: Heavy hard points left
      value: hard_points_left("Heavy", worn, carried)
    assault_points_left:
      title: Assault hard points left
      value: hard_points_left("Assault", worn, carried)
    critical_table: >-
      [] if not criticals else body_table() if slots_used == 0
      else body_table() + slot_table(gear, slot_limit, figures["body-slots"].value)
    pack_table: slot_table(packed, pack_limit) if criticals else []
    advice: gear_advice(carried, packed, worn, criticals)
  requires:
    - each: entry in carried if entry.mounted
      that: entry.item.kind == "Weapon"
      message: Only a weapon can be mounted on a hard point.
    - that: not criticals or taken <= slot_limit
      field: carried
      message: >-
        That gear fills {taken} slots, and a character has {slot_limit}. Drop some, or
        move it into a pack.
    - that: packs > 0 or len(packed) == 0
      message: There is no pack to hold the pack contents. Add one to the carried gear.
    - that: not criticals or packs == 0 or pack_taken <= pack_limit
      field: packed
      message: The pack's contents fill {pack_taken} slots, and it has {pack_limit}.
    - &portable
      each: entry in carried
      that: entry.item in portable_gear()
      message: Myomer bundles are implanted, not carried. Choose them by body part.
    - {<<: *portable, each: entry in packed}
    - &fitted
      each: entry in carried
      that: entry.item != "grenade-launcher" or launchers <= hosts
      message: Each grenade launcher needs a C3 blaster or an assault chain gun to be fitted to.
    - {<<: *fitted, each: entry in packed}
    - &caution
      each: entry in carried for note in item_cautions(entry.item, False, carried, packed)
      that: "False"
      message: "{note}"
      warn: true
    - <<: *caution
      each: entry in packed for note in item_cautions(entry.item, True, carried, packed)
  examples:
    - title: Sample 1b
      given:
        carried: [{item: assault-chain-gun}, {item: deflector}]
      result:
        critical_table:
          - {roll: 1, name: Head}
          - {roll: 2, name: Arm}
          - {roll: 3, name: Body}
          - {roll: 4, name: Body}
          - {roll: 5, name: Body}
          - {roll: 6, name: Leg}
          - {roll: 7, name: Assault chain gun}
          - {roll: 8, name: Assault chain gun}
          - {roll: 9, name: Assault chain gun}
          - {roll: 10, name: Deflector}
          - {roll: 11, name: No critical}
          - {roll: 12, name: No critical}
    - title: Sample 1c
      given:
        carried: [{item: assault-chain-gun}, {item: deflector}, {item: pack}]
        packed: [{item: Preda-vision}, {item: blaster-c3}]
      result:
        critical_table:
          - {roll: 1, name: Head}
          - {roll: 2, name: Arm}
          - {roll: 3, name: Body}
          - {roll: 4, name: Body}
          - {roll: 5, name: Body}
          - {roll: 6, name: Leg}
          - {roll: 7, name: Assault chain gun}
          - {roll: 8, name: Assault chain gun}
          - {roll: 9, name: Assault chain gun}
          - {roll: 10, name: Deflector}
          - {roll: 11, name: Pack}
          - {roll: 12, name: Pack}
        pack_table:
          - {roll: 1, name: T.I.S.}
          - {roll: 2, name: T.I.S.}
          - {roll: 3, name: C3 blaster}
          - {roll: 4, name: C3 blaster}
          - {roll: 5, name: No critical}
          - {roll: 6, name: No critical}
          - {roll: 7, name: No critical}
          - {roll: 8, name: No critical}
          - {roll: 9, name: No critical}
          - {roll: 10, name: No critical}
          - {roll: 11, name: No critical}
          - {roll: 12, name: No critical}
    - given:
        carried: [{item: assault-chain-gun}, {item: hoc}]
      refused: fills 7 slots

repair:
  title: Repair
  about: Both the kit and the [[skills/repair|Repair]] skill must reach the item's tech class.
  inputs:
    item: {type: ref, to: equipment, default: blaster-c1}
    kit: {type: ref, to: equipment, default: repair-kit-c1}
    skill_class:
      type: integer
      title: Highest class of Repair
      minimum: 0
      maximum: 4
      default: 1
      about: 0 for a character without the skill.
    item_class:
      type: integer
      title: Agreed tech class
      minimum: 1
      maximum: 4
      optional: true
      about: For an item whose class is unknown, the one that your group uses.
  steps:
    needed: {title: Class needed, value: item.tech_class if known(item.tech_class) else item_class}
    kit_suffices: kit.tech_class >= needed
    skill_suffices: skill_class >= needed
    possible: {title: Can be repaired, value: kit_suffices and skill_suffices}
  requires:
    - that: kit.kind == "Repair kit"
      message: The {kit} is not a repair kit.
    - that: known(item.tech_class) or item_class is not None
      message: The game gives no tech class for the {item}. Enter the one that your group agrees on.
    - that: needed is not None
      message: The {item} has no tech class and cannot be repaired.
  examples:
    - given: {item: blaster-c3, kit: repair-kit-c1, skill_class: 3}
      result: {possible: false}
    - given: {item: blaster-c1, kit: repair-kit-c3, skill_class: 3}
      result: {possible: true}

myomer_strength:
  title: Strength with myomer
  about: Strength plus the bonus of each of the character's [[myomer_bundles|bundles]].
  inputs: {strength: stat_score, myomer: myomer_implanted}
  result: strength + sum(bundle.strength for bundle in myomer)
  requires:
    - each: bundle in myomer
      that: sum(other.location == bundle.location for other in myomer) == 1
      message: Choose only one entry of myomer bundles for each body part.
  examples:
    - given: {strength: 50, myomer: [arm-2, leg-1]}
      result: 67

stim_patch:
  title: Using a stim patch
  about: >-
    A patch raises Power for a few turns. Each one past the safe number calls for a
    Power check.
  inputs:
    strength: stat_score
    dexterity: stat_score
    uses: {type: quantity, title: Patches used today, about: Count this one too.}
    myomer: myomer_implanted
  steps:
    usual_power: {title: Usual Power, value: "power(strength, dexterity)"}
    boosted_power: {title: Boosted Power, value: 'usual_power + device_figures["stim-power"].value'}
    turns: {title: Lasts for, unit: turns, value: 'device_figures["stim-turns"].value'}
    overused: uses > device_figures["stim-safe-uses"].value
    harmed: overused and not check(usual_power).success
    loss: {title: Permanent loss, value: 'device_figures["stim-loss"].value if harmed else 0'}
    strength_after: strength - loss
    dexterity_after: dexterity - loss
  requires:
    - that: len(myomer) == 0
      message: A character with myomer bundles cannot use stim patches.
  examples:
    - given: {uses: 3}
      result: {boosted_power: 60, turns: 3, harmed: false}
    - given: {uses: 4}
      rolls: [50]
      result: {harmed: true, strength_after: 49, dexterity_after: 49}

portable_gear:
  title: Gear that can be carried
  helper: true
  about: Myomer bundles are implanted instead.
  result: >-
    [item for item in equipment if item != "myomer-bundles"]

all_gear:
  title: All gear
  helper: true
  inputs: {carried: gear_carried, packed: gear_packed}
  result: >-
    [entry.item for entry in carried] + [entry.item for entry in packed]

count_of:
  title: Number carried
  helper: true
  inputs:
    gear: {type: gear_carried, title: Gear}
    item: {type: ref, to: equipment, default: pack}
  result: sum(entry.count for entry in gear if entry.item == item)

has_plasma:
  title: Source of plasma
  helper: true
  about: A plasma cell, or the power plant of a suit.
  inputs:
    worn: armor_worn
    items: item_list
  result: '"plasma-cell" in items or len(best_suit(worn)) > 0'
