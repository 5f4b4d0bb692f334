// Cards edge to edge on each page, with cut marks in the margins; or for a shop, one to a page.

#import "blocks.typ": *
#show: base

#let (width, height) = (data.width * 1pt, data.height * 1pt)
#set page(margin: 0pt)

// The frame stays 7pt inside the cut. The text area matches the figures in cards.py.
#let card(c) = block(width: width, height: height, inset: 7pt, block(
  width: 100%, height: 100%, stroke: 0.8pt + accent, radius: 5pt, {
    let (across, share) = (data.width - 26, calc.min(data.width / 180, 1))
    let size = calc.min(12.5, 56 * share / calc.sqrt(c.name.clusters().len() + 1))
    block(
      width: 100%, height: 31pt, inset: (x: 5pt), radius: (top: 5pt),
      fill: if not monochrome { accent }, stroke: (bottom: 0.8pt + accent),
      align(center + horizon, heading(level: 1, {
        display(size, fill: if monochrome { black } else { white }, breakable(c.name))
      })),
    )
    let text-area = block(height: (height - 72pt) / c.scale, column(across / c.scale, c.blocks))
    place(top + left, dx: 6pt, dy: 39pt, scale(c.scale * 100%, reflow: true, text-area))
    place(bottom + left, dx: 6pt, dy: -6pt, block(width: across * 1pt, text(faint, size: 6.5pt, smallcaps[
      #truncate(data.deck, int(across / 7)) #c.part #h(1fr) #truncate(data.title, int(across / 7.7))
    ])))
  },
))

// The picture is large enough for the bleed, so it is cut alike at home and in a shop.
#let back = if data.back != none {
  let size = (width: width + 2 * bleed, height: height + 2 * bleed)
  box(..size, clip: true, place(center + horizon, sized-picture(data.back, 1pt)))
}

#if for-press {
  set page(width: width, height: height)
  // A shop's cut may wander by an eighth of an inch.
  let safe = calc.min((width - 19pt) / (width - 14pt), (height - 19pt) / (height - 14pt))
  for c in data.cards {
    page(scale(safe * 100%, card(c)))
    if back != none { page(place(dx: -bleed, dy: -bleed, back)) }
  }
} else {
  let (paper-width, paper-height) = (data.paper.width * 1pt, data.paper.height * 1pt)
  let (across, down) = (int((paper-width - 48pt) / width), int((paper-height - 35pt) / height))
  let (x, y) = ((paper-width - across * width) / 2, (paper-height - down * height) / 2)
  let mark(dx, dy, angle) = place(dx: dx, dy: dy, line(length: 7pt, angle: angle, stroke: 0.4pt + black))
  // The credit runs outside the cut marks, along the wider margin.
  let credit() = credit-within(if y > x { across * width } else { down * height }, 13pt, (7, 6, 5.5))
  let laid-out(faces) = place(dx: x, dy: y, grid(columns: (width,) * across, ..faces))

  for some in data.cards.chunks(across * down) {
    page({
      for n in range(across + 1) {
        mark(x + n * width, y - 2pt, -90deg)
        mark(x + n * width, paper-height - y + 2pt, 90deg)
      }
      for n in range(down + 1) {
        mark(x - 2pt, y + n * height, 180deg)
        mark(paper-width - x + 2pt, y + n * height, 0deg)
      }
      laid-out(some.map(card))
      let foot = context text(faint, credit())
      if y > x { place(dx: x, dy: paper-height - y + 11pt, foot) } else {
        place(dx: paper-width - x + 11pt, dy: y, rotate(-90deg, reflow: true, foot))
      }
    })
    // Turned over along its long edge, the page has its rows from right to left.
    let behind(row) = (none,) * (across - row.len()) + (back,) * row.len()
    if back != none { page(laid-out(some.chunks(across).map(behind).flatten())) }
  }
  context if credit() == none { page(margin: 56pt, credit-after()) }
}
