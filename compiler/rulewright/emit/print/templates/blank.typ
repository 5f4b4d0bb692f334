// A blank sheet: boxed sections in rows, each made of the blocks that sheets.py lists.

#import "style.typ": *
#import "marks.typ": *

#let gap = 5pt

#let line-height = 15pt
#let frame = (stroke: 0.7pt + trim-colour, inset: 6pt)
#let titled(b) = if b.title != "" {
  block(sticky: true, above: 7pt, below: 3pt, strong(breakable(b.title)))
}
// How many columns of at least `least` fit, with no more than it takes to keep the rows even.
#let even(count, room, least, gutter) = {
  let most = calc.max(1, calc.floor((room + gutter) / (least + gutter)))
  calc.ceil(count / calc.ceil(count / most))
}
#let columns-of(count, gutter, cells) = grid(
  columns: (1fr,) * count, column-gutter: gutter, row-gutter: 7pt, ..cells,
)

#let labelled(b, room) = grid(
  columns: (1fr,) * even(b.items.len(), room, b.at("least", default: 72pt), 7pt),
  column-gutter: 7pt,
  row-gutter: 4pt,
  ..b.items.map(item => grid.cell(breakable: false, stroke: (bottom: rule), {
    block(below: 0pt, caption(item.title))
    block(above: 0pt, height: line-height - 2pt, place(bottom, dy: -3pt, rich(item.text)))
  })),
)

#let sentence(b, room) = block(above: 7pt, below: 7pt, {
  if b.title != "" { strong(breakable(b.title)); h(0.5em) }
  rich(b.text)
})

#let ruled(b, room) = {
  titled(b)
  let lead(body) = if b.numbered or b.boxed { (body,) } else { () }
  let heads = if b.heads.all(head => head == "") { () } else { (..lead[], ..b.heads.map(caption)) }
  // The trackers of a line share most of its width, by how many marks each has.
  let weight(m) = if m.style in ("boxes", "dots") { m.count + 1 } else { 4 }
  let total = calc.max(1, ..b.rows.map(row => row.filter(c => type(c) == dictionary).map(weight).sum(default: 0)))
  let cell(body) = if type(body) == dictionary {
    grid.cell(align: bottom, inset: (top: 6pt), marks(body, room * 0.65 * weight(body) / total))
  } else {
    grid.cell(stroke: (bottom: rule), align: horizon, grid(
      columns: (0pt, 1fr), align: horizon, block(height: line-height), pad(top: 4pt, bottom: 3pt, rich(body)),
    ))
  }
  let line(place, cells) = (
    ..lead(if b.boxed { grid.cell(align: bottom, tick-box()) } else {
      grid.cell(align: right + horizon, caption(str(place + 1)))
    }),
    ..cells.map(cell),
  )
  set grid.cell(breakable: false)
  grid(
    columns: (..lead(auto), ..b.shares.map(share => if share == 0 { auto } else { share * 1fr })),
    column-gutter: 5pt,
    ..heads,
    ..b.rows.enumerate().map(pair => line(..pair)).flatten(),
  )
}

#let ticks(b, room) = context {
  titled(b)
  if b.items == () { return }
  let widest = calc.max(..b.items.map(one => measure(rich(one.text)).width))
  let item(one) = {
    if one.heading != "" { block(sticky: true, below: 3pt, display(9, breakable(one.heading))) }
    block(breakable: b.longest > 1000, spacing: 4pt, grid(
      columns: (11pt, 1fr), column-gutter: 4pt,
      tick-box(ticked: one.ticked), pad(top: 2.5pt, bottom: 2pt, rich(one.text)),
    ))
  }
  let least = calc.min(16pt + widest, 230pt)
  // Each heading keeps its items under it.
  let starts = range(b.items.len()).filter(n => n == 0 or b.items.at(n).heading != "")
  if starts.len() > 1 {
    let groups = starts.zip((..starts.slice(1), none)).map(ends => b.items.slice(..ends))
    let count = even(groups.len(), room, least, 10pt)
    let parts = groups.chunks(calc.ceil(groups.len() / count))
    columns-of(count, 10pt, parts.map(some => some.flatten().map(item).join()))
  } else {
    let count = even(b.items.len(), room, least, 10pt)
    let parts = b.items.chunks(calc.ceil(b.items.len() / count))
    columns-of(count, 10pt, parts.map(some => some.map(item).join()))
  }
}

// Names with their marks, in columns. Each group of a grid keeps together under its title.
#let named-marks(groups, room) = context {
  let items = groups.map(group => group.items).flatten()
  if items == () { return }
  let drawn(item) = marks(item.marks, room)
  let widest(bodies) = calc.max(..bodies.map(body => measure(body).width))
  let wide = widest(items.map(drawn))
  let least = wide + 6pt + calc.min(widest(items.map(item => breakable(item.title))), 110pt)
  // Where one line cannot hold both, each name stands above its marks.
  let lines(some) = if least > room {
    for item in some { block(breakable: false, stack(spacing: 3pt, breakable(item.title), drawn(item))) }
  } else { grid(
    // Boxes and lines stand by their own name, or they would seem to be the next column's.
    columns: if some.all(item => item.marks.style != "dots") { (least - wide, 1fr) } else { (1fr, wide) },
    align: horizon, inset: (x, _) => (y: 2.5pt, right: if x == 0 { 6pt } else { 0pt }),
    stroke: (_, y) => if y > 0 { (top: 0.3pt + band) },
    ..some.map(item => (breakable(item.title), drawn(item))).flatten(),
  ) }
  if groups.len() == 1 {
    let count = even(items.len(), room, least, 14pt)
    columns-of(count, 14pt, items.chunks(calc.ceil(items.len() / count)).map(lines))
  } else {
    columns-of(even(groups.len(), room, least, 14pt), 14pt, groups.map(group => {
      block(sticky: true, below: 2pt, width: 100%, inset: (bottom: 2.5pt), stroke: (bottom: rule), {
        display(9, breakable(group.title))
      })
      block(above: 2pt, lines(group.items))
    }))
  }
}

#let clocks(b, room) = context columns-of(
  even(b.items.len(), room, calc.max(64pt, ..b.items.map(item => measure(marks(item.marks, room, small: false)).width)), 7pt),
  7pt,
  b.items.map(item => grid.cell(align: center, breakable: false, stack(
    spacing: 4pt, marks(item.marks, room, small: false), breakable(item.title),
  ))),
)

// Its boxes stand beside its name if one line holds both.
#let track(b, room) = context {
  let (name, boxes) = (strong(breakable(b.title)), marks(b.marks, room))
  if b.title != "" and measure(name).width + 8pt + measure(boxes).width <= room {
    // Short names take the same room, so that neighbouring tracks start in line.
    let lead = calc.min(calc.max(measure(name).width + 8pt, 56pt), room - measure(boxes).width)
    grid(columns: (lead, auto), align: horizon, name, boxes)
  } else { titled(b); block(breakable: false, boxes) }
}

#let kinds = (
  labels: labelled, sentence: sentence, ruled: ruled, ticks: ticks, clocks: clocks, track: track,
  ratings: (b, room) => named-marks(((title: "", items: b.items),), room),
  grid: (b, room) => { titled(b); named-marks(b.groups, room) },
)

#let portrait(title, width) = block(
  width: width, height: 105pt, stroke: pen, radius: 3pt, inset: 4pt, breakable: false,
  align(center + bottom, caption(title)),
)

#let body-of(s) = {
  let room = s.across - 2 * frame.inset
  let blocks(room, ..more) = for b in s.blocks { kinds.at(b.kind)(b + more.named(), room) }
  let portraits(width) = for title in s.portraits { portrait(title, width) }
  if s.title != "" { block(sticky: true, display(11, breakable(s.title))) }
  if s.portraits != () and s.blocks != () and s.width > 2 {
    // Longer lines take more rows, and so fill the portrait's height.
    grid(columns: (1fr, 84pt), column-gutter: 8pt, blocks(room - 92pt, least: 110pt), portraits(84pt))
  } else { portraits(calc.min(room, 170pt)); blocks(room) }
}
#let framed(s, height: auto) = block(width: s.across, height: height, ..frame, body-of(s))

// How many sixths stay empty when these sections are set in plain rows.
#let holes(sections) = {
  let (empty, free) = (0, 0)
  for s in sections {
    if s.width > free { (empty, free) = (empty + free, 6) }
    free -= s.width
  }
  empty + free
}

// Rows of columns of sections. Once a row is full, the next section goes under a short one of its
// own width, if half of it fits there, the page holds it, and that leaves no hole in a later row.
// Call it within `context`.
#let packed(sections, top, page-width, page-height) = {
  let (rows, row, free) = ((), (), 6)
  let height(column) = column.map(s => s.height + gap).sum() - gap
  let tallest(row) = calc.max(0pt, ..row.map(height))
  // A short row goes to the next page whole, so that no section is parted from its title.
  let is-short(row) = tallest(row) <= page-height / 3
  for (place, s) in sections.enumerate() {
    // A section's width is in sixths of the page.
    s.across = (page-width + gap) * s.width / 6 - gap
    s.height = measure(framed(s)).height
    if s.width > free {
      let alike = range(row.len()).filter(n => row.at(n).first().width == s.width)
      let n = alike.sorted(key: n => height(row.at(n))).at(0, default: none)
      let start = if n != none { height(row.at(n)) + gap }
      let fits = n != none and start + s.height / 2 <= tallest(row) and top + start + s.height <= page-height
      if fits and holes(sections.slice(place + 1)) <= holes(sections.slice(place)) {
        row.at(n).push(s)
        continue
      }
      rows.push(row)
      if is-short(row) and top + tallest(row) > page-height { top = 0pt }
      top += tallest(row) + gap
      while top > page-height { top -= page-height }
      (row, free) = ((), 6)
    }
    row.push((s,))
    free -= s.width
  }
  (..rows, row).filter(row => row != ()).map(row => (
    columns: row, slack: row.map(column => tallest(row) - height(column)),
    fits: tallest(row) <= page-height - 30pt, is-short: is-short(row),
  ))
}

// The sections of a row end on one line.
#let row-of(row) = grid(columns: (1fr,) * 6, column-gutter: gap, ..if row.columns.all(c => c.len() == 1) {
  row.columns.map(((s,)) => grid.cell(colspan: s.width, ..frame, body-of(s)))
} else {
  row.columns.zip(row.slack).map(((column, slack)) => grid.cell(colspan: column.first().width, {
    for s in column { framed(s, height: if row.fits { s.height + slack / column.len() } else { auto }) }
  }))
})

#let blank-sheet(sheet, width, height) = {
  set text(size: sized(9))
  set block(spacing: gap)
  set par(leading: 0.55em, spacing: 0.9em)
  let head = block(below: 9pt, grid(columns: (auto, 1fr), column-gutter: 8pt, align: (bottom, bottom + right),
    heading(level: 1, {
      set text(weight: "regular")
      display(18, breakable(sheet.heading))
      if sheet.subheading != "" [ #h(5pt)#text(size: 12pt, fill: faint, smallcaps(breakable(sheet.subheading)))]
    }),
    text(size: 12pt, smallcaps(breakable(data.title))),
  ))
  head
  context for row in packed(sheet.sections, measure(head, width: width).height + 9pt, width, height) {
    block(breakable: not row.is-short, row-of(row))
  }
}
