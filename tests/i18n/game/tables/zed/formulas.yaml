zhero:
  inputs:
    zmight: {type: integer, minimum: 1, maximum: 99, default: 10}
    zbag: {type: ref, to: zgoods, many: true, default: [zalt]}
    zhome: {type: ref, to: zports, optional: true}
    zbrave: {type: boolean, optional: true}
    zluck: {type: dice, default: d4}
    zspan: {type: range, optional: true}
    zkin: {type: record, many: true, default: [], fields: {zwho: text, zage: number}}
    zlife_zow: {type: integer, minimum: 0, optional: true}
    ztorches: {type: integer, minimum: 0, default: 3}
  steps:
    zlife: zmight * 2
    zload: {value: sum(zitem.zprice for zitem in zbag if not zitem.zfragile), unit: zmarks}
    zstrong: zmight > 12 and zhome is not None or zbrave is None
    zbest: max(zmight // 2, 3) if zstrong else min(zmight, zload)
    zlist: "[record(zstep=zeach, zodd=zeach % 2 == 1) for zeach in range(0, 4, 2)][1:]"
  requires:
    - {that: zload <= 100, message: "Zheavy {zload}."}
  examples:
    - {given: {zmight: 4, zbag: []}, result: {zload: 0, zstrong: yes}}
    - {given: {zbag: [zimber]}, refused: Zheavy 7500.}
zbirth:
  steps:
    zmight: roll(dice("3d6"))
zstrike:
  inputs:
    zweapon: {type: ref, to: zgoods, default: zalt}
    zbonus: {type: integer, default: 0}
    zlife: {type: integer, default: 5}
  steps:
    zchance: {value: chance(zweapon.zharm >= 3), show: percent}
    zharm: {value: roll(zweapon.zharm) + zbonus, unit: zpoints}
    zhit: zharm > 2
    zsky: roll(zweather)
    zleft: max(zlife - zharm, 0)
  examples:
    - {given: {zbonus: 1}, rolls: [2, 3, 3], result: {zharm: 3, zhit: yes}}
zshare:
  inputs: {ztakings: integer, zcrew: {type: integer, default: 0}}
  result: floor(ztakings / zcrew)
