// Measurements for Python. The input `query` names the function to call with the data.

#import "blocks.typ": *
#show: typeface

// The height of each block at its width.
#let heights(samples) = samples.map(((b, width)) => {
  calc.round(measure(draw(b), width: width * 1pt).height.pt(), digits: 2)
})

// A picture's size, in pixels.
#let size(path) = {
  let (width, height) = measure(picture(path))
  (width.pt(), height.pt())
}

// The characters that no font has: they measure the same as a private-use one's .notdef glyph.
#let missing(characters) = {
  let shape(character) = (
    measure(text(size: 100pt, top-edge: "bounds", bottom-edge: "baseline", character)),
    measure(text(size: 100pt, top-edge: "baseline", bottom-edge: "bounds", character)),
  )
  let absent = shape("\u{10fffd}")
  characters.filter(c => shape(c) == absent)
}

// The factor that makes the author's font as wide as the built-in one, for which columns are sized.
#let scale(usual) = calc.min(1.1, ..("The quick brown fox jumps over a lazy dog", "1d20+345").map(
  sample => measure(text(font: usual, sample)).width / measure(sample).width,
))

#let result = (heights: heights, size: size, missing: missing, scale: scale).at(sys.inputs.query)
#context [#metadata(result(data))<result>]
