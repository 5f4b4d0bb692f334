# A ruling shows readers where the tables differ from the printed rules, and why.
- title: The price of a sling
  about: weapons/sling.price
  printed: The first draft gives no price.
  ruling: It stays unknown; haggle.
  reason: A guess would look like a rule.
