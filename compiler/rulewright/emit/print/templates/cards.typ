// Poker-size cards, nine to a page and edge to edge, with cut marks in the margins.

#import "blocks.typ": *
#show: base

#let (width, height) = (2.5in, 3.5in)
#set page(margin: 0pt)

// The frame stays 7pt inside the cut. The text area matches the figures in cards.py.
#let card(c) = block(width: width, height: height, inset: 7pt, block(
  width: 100%, height: 100%, stroke: 0.8pt + accent, radius: 5pt, {
    let size = calc.min(12.5, 56 / calc.sqrt(c.name.clusters().len() + 1))
    block(
      width: 100%, height: 31pt, inset: (x: 5pt), radius: (top: 5pt),
      fill: if not monochrome { accent }, stroke: (bottom: 0.8pt + accent),
      align(center + horizon, heading(level: 1, {
        display(size, fill: if monochrome { black } else { white }, breakable(c.name))
      })),
    )
    let text-area = block(height: 180pt / c.scale, column(154 / c.scale, c.blocks))
    place(top + left, dx: 6pt, dy: 39pt, scale(c.scale * 100%, reflow: true, text-area))
    place(bottom + left, dx: 6pt, dy: -6pt, block(width: 154pt, {
      text(faint, size: 6.5pt, smallcaps[#truncate(data.deck, 22) #c.part #h(1fr) #truncate(data.title, 20)])
    }))
  },
))

#let (x, y) = ((data.paper.width * 1pt - 3 * width) / 2, (data.paper.height * 1pt - 3 * height) / 2)
#let mark(dx, dy, angle) = place(dx: dx, dy: dy, line(length: 7pt, angle: angle, stroke: 0.4pt + black))

// The credit runs outside the cut marks, along the wider margin.
#let credit() = credit-within(if y > x { 3 * width } else { 3 * height }, 13pt, (7, 6, 5.5))

#for nine in data.cards.chunks(9) {
  page({
    for n in range(4) {
      mark(x + n * width, y - 2pt, -90deg)
      mark(x + n * width, y + 3 * height + 2pt, 90deg)
      mark(x - 2pt, y + n * height, 180deg)
      mark(x + 3 * width + 2pt, y + n * height, 0deg)
    }
    place(dx: x, dy: y, grid(columns: 3, ..nine.map(card)))
    let foot = context text(faint, credit())
    if y > x { place(dx: x, dy: y + 3 * height + 11pt, foot) } else {
      place(dx: x + 3 * width + 11pt, dy: y, rotate(-90deg, reflow: true, foot))
    }
  })
}
#context if credit() == none { page(margin: 56pt, credit-after()) }
