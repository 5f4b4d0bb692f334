/* Generated from web/ */
var e=(e,{game:t,sheet:n})=>e.find(e=>e.game===t&&e.sheet===n);export{e as a};