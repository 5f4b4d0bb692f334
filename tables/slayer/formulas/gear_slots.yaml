# The slots and hard points that gear fills.

gear_at_risk:
  title: Gear at risk
  helper: true
  about: >-
    Everything that needs an equipment slot: the carried gear, a deflector worn on
    its own, and the myomer bundles of each body part.
  inputs: {worn: armor_worn, carried: gear_carried, myomer: myomer_implanted}
  steps:
    listed: >-
      [record(item=entry.item, count=entry.count, slots=entry.slots) for entry in carried]
    loose:
      title: Deflector worn on its own
      value: >-
        "deflector" in worn and count_of(carried, "deflector") == 0
        and not any("deflector" in suit.systems for suit in worn)
    others: >-
      ([equipment["deflector"]] if loose else []) + [equipment["myomer-bundles"] for part in myomer]
  result: listed + [record(item=item, count=1, slots=None) for item in others]

item_slots:
  title: Slots of an item
  helper: true
  about: An item whose slots are unknown counts for none until the group agrees on a figure.
  inputs:
    item: {type: ref, to: equipment, default: stim-patch}
    count: quantity
    slots: agreed_slots
  steps:
    each: {title: Slots for one, value: item.slots if known(item.slots) else slots}
  result: count * each if each is not None else 0
  examples:
    - {given: {item: stim-patch, count: 5}, result: 0.5}

slots_filled:
  title: Slots filled
  helper: true
  inputs: {gear: {type: gear_carried, title: Gear}}
  result: sum(item_slots(entry.item, entry.count, entry.slots) for entry in gear)

gear_in_slot:
  title: Gear in a slot
  helper: true
  about: >-
    Gear that fills whole slots goes in first, in the order listed. The rest
    follows it, sharing slots.
  inputs:
    gear: {type: gear_carried, title: Gear}
    slot: {type: integer, default: 1}
  steps:
    sized:
      title: Gear with its size
      value: >-
        [record(item=entry.item, size=item_slots(entry.item, entry.count, entry.slots)) for entry in gear]
    ordered:
      title: Gear in order
      value: >-
        [entry for entry in sized if entry.size > 0 and entry.size % 1 == 0]
        + [entry for entry in sized if entry.size % 1 > 0]
    placed:
      title: Gear with its place
      value: >-
        [record(item=ordered[n].item, start=sum(entry.size for entry in ordered[:n]), size=ordered[n].size)
        for n in range(len(ordered))]
  result: >-
    unique([entry.item for entry in placed if slot - 1 - entry.size < entry.start < slot])

body_table:
  title: Table of body slots
  helper: true
  about: The half of a critical table that is the same for everyone.
  result: >-
    [record(roll=slot, name=locations_1a.at(slot).name)
    for slot in range(1, figures["body-slots"].value + 1)]

slot_table:
  title: Table of slots
  helper: true
  inputs:
    gear: {type: gear_carried, title: Gear}
    size: {type: integer, title: Number of slots, minimum: 0, maximum: 100, default: 12}
    offset: {type: count, title: Slots before these}
  steps:
    slots: >-
      [record(roll=offset + slot, contents=text(gear_in_slot(gear, slot))) for slot in range(1, size + 1)]
  result: >-
    [record(roll=slot.roll, name="No critical" if slot.contents == "" else slot.contents) for slot in slots]

group_of:
  title: Weapon group
  helper: true
  inputs:
    item: {type: ref, to: equipment, default: blaster-c1}
  steps:
    groups: >-
      [weapon.group for weapon in weapons if weapon.equipment == item and weapon.host is None]
  result: groups[0] if len(groups) > 0 else None

hard_points_left:
  title: Hard points left
  helper: true
  about: A grenade launcher shares the hard point of its host.
  inputs:
    group: {type: choice, of: [Heavy, Assault], default: Heavy}
    worn: armor_worn
    carried: gear_carried
  steps:
    mounts:
      title: Hard points of each suit
      value: >-
        [suit.heavy_hard_points if group == "Heavy" else suit.assault_hard_points
        for suit in best_suit(worn)]
    available: sum(number for number in mounts if number is not None)
    used: sum(entry.count for entry in carried if entry.mounted and group_of(entry.item) == group)
  result: available - used
  requires:
    - that: used <= available
      field: carried
      message: "Too many {group} weapons are mounted: {used}, with hard points for {available}."
