// What a pencil fills in on a blank sheet: boxes, dots and clocks. Each is 3.5 mm or more across.

#import "style.typ": *

#let pen = 0.6pt + faint
#let rule = 0.4pt + faint
#let caption(string) = text(size: 7.5pt, fill: faint, breakable(string))

#let tick-box(ticked: false) = box(width: 11pt, height: 11pt, stroke: pen, if ticked {
  place(curve(
    stroke: 1.2pt + ink, curve.move((2pt, 6pt)), curve.line((4.5pt, 9pt)), curve.line((9pt, 2pt)),
  ))
})
#let dot(filled) = circle(radius: 5pt, stroke: pen, fill: if filled { ink })

// Without a count, it has twelve notches to divide it by.
#let clock(count, small) = {
  let radius = calc.max(if small { 15 } else { 21 }, 1.75 * if count == none { 0 } else { count }) * 1pt
  let at(angle, reach) = (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
  let spokes = if count == none { 12 } else if count > 1 { count } else { 0 }
  box(width: 2 * radius, height: 2 * radius, {
    place(circle(radius: radius, stroke: 0.9pt + faint))
    for n in range(spokes) {
      let angle = 360deg * n / spokes
      let from = if count == none { radius - 2.5pt } else { 0pt }
      place(line(start: at(angle, from), end: at(angle, radius), stroke: pen))
    }
    if count == none { place(center + horizon, circle(radius: 0.6pt, fill: faint)) }
  })
}

// Marks stand in fives. A long track also gives its count after each ten.
#let in-fives(marks, room) = {
  let long = marks.len() > 20
  let five(some) = stack(dir: ltr, spacing: if long { 0pt } else { 2pt }, ..some)
  let groups = marks.chunks(if marks.len() <= 6 { 6 } else { 5 }).map(five)
  let (width, gap) = if long { (55pt, 3pt) } else { (63pt, 6pt) }
  if long and room >= 128pt {
    let count(n) = box(width: 13pt, height: 11pt, align(left + horizon, text(
      size: 7pt, fill: faint, str(calc.min(10 * n + 10, marks.len())),
    )))
    groups = groups.chunks(2).enumerate().map(((n, ten)) => stack(
      dir: ltr, stack(dir: ltr, spacing: 3pt, ..ten), h(2pt), count(n),
    ))
    width = 128pt
  }
  let across = calc.clamp(calc.floor((room + gap) / (width + gap)), 1, groups.len())
  if not long and 13pt * marks.len() + 4pt * groups.len() - gap <= room { across = groups.len() }
  grid(columns: across, column-gutter: gap, row-gutter: 3pt, align: left, ..groups)
}

// A tracker, within `room` if that holds five marks.
#let marks(m, room, small: true) = if m.count == 0 { none } else if m.style == "clock" {
  clock(m.count, small)
} else if m.style == "number" {
  let blank = box(width: 26pt, height: 11pt, stroke: (bottom: rule))
  box(blank + if m.count != none [ \/ #m.count] else if m.bounded [ \/ #blank])
} else {
  in-fives(range(m.count).map(n => if m.style == "dots" { dot(n < m.filled) } else { tick-box() }), room)
}
