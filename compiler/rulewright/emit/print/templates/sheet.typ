// One blank sheet, as a file of its own.

#import "style.typ": *
#import "blank.typ": blank-sheet
#show: base

#let (width, height) = ((data.paper.width - 64) * 1pt, (data.paper.height - 68) * 1pt)
#let credit() = credit-within(width, 14pt, (7, 6))
#set page(margin: (x: 32pt, top: 30pt, bottom: 38pt), footer: context text(faint, credit()))

#blank-sheet(data, width, height)
#context if credit() == none { credit-after() }
