zhero:
  formula: zhero
  totals: [zload]
  sections:
    - title: Zwho
      roll: zbirth
      fields: [zmight, zhome, zbrave, zluck, zspan, zkin, zbag, zlife, zstrong, zbest, zlist]
    - fields: [{write: Zdays, columns: [Zsky, Zmiles], lines: 2, numbered: true}]
    - view: play
      fields:
        - {track: zlife_zow, of: zlife}
        - {track: ztorches, of: 3, boxes: true}
        - step: zbag
          columns: [zname, zharm, zfragile]
          actions:
            - formula: zstrike
              target: zhero
              given: {zweapon: line, zlife: target.zlife_zow}
              ask: zbonus
              shows: zchance
              sets: {target.zlife_zow: zleft}
