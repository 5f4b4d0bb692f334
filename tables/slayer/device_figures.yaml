title: Device figures
about: The numbers behind what the [[equipment|equipment]] does.
columns:
  name: text
  value: {type: integer, minimum: 0}
  device: {type: ref, to: equipment}
  about: {type: markdown, title: Meaning}
rows:
  - id: deflector-recharge
    name: Deflector recharge rate
    value: 2
    device: deflector
    about: Points of the deflector that one plasma charge restores.
  - name: Accelerator bonus
    value: 5
    device: deflection-accelerator
    about: Points by which the deflector's pool is larger.
  - id: stim-power
    name: Stim bonus
    value: 10
    device: stim-patch
    about: Added to [[stats/power|Power]] while a patch lasts.
  - id: stim-turns
    name: Stim duration
    value: 3
    device: stim-patch
    about: Turns that a patch lasts.
  - id: stim-safe-uses
    name: Safe stim uses
    value: 3
    device: stim-patch
    about: Patches a day that carry no risk. Going over calls for a Power check.
  - id: stim-loss
    name: Stim overuse loss
    value: 1
    device: stim-patch
    about: >-
      Lost for good from both [[stats/strength|Strength]] and
      [[stats/dexterity|Dexterity]] when that check fails.
  - id: re-breather-hours
    name: Re-breather duration
    value: 24
    device: re-breather
    about: Hours on end that it can recycle breath.
  - id: sampler-seconds
    name: Shortest voice sample
    value: 15
    device: sampler
    about: Seconds of speech needed to imitate a voice.
  - id: neuro-access
    name: Neuro implant access
    value: 40
    device: neuro-implant
    about: The further percentage of the brain put to use.
  - id: neuro-memory
    name: Neuro implant memory
    value: 30
    device: neuro-implant
    about: The percentage of that gain which serves as memory.
