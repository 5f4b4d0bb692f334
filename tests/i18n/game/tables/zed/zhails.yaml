# A generated list of several still has an English "and", in both runtimes.
columns: {zname: text, zodds: weight, ztext: phrase}
rows:
  - {zname: Zcrew, zodds: 3, ztext: "{2d6} {zports} {zships}"}
  - {zname: Zmixed, zodds: 1, ztext: "{pick(zports, 1)} {roll(dice('d4')) * 10}"}
