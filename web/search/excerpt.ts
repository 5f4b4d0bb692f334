// The part of a text that a search result shows.
import { fold } from "./match";

const LENGTH = 130;
const LEAD = 30;

/** The text before, in and after the first word that was typed. Without it, the text's start. */
export function excerpt(whole: string, typed: string): [string, string, string] {
  const text = whole.replace(/\s+/g, " ");
  // A figure may be in any number of places, or in none if a range holds it.
  const words = fold(typed).split(" ");
  const word = words.find((one) => !/^-?\d/.test(one)) ?? words[0];
  const at = word ? text.toLowerCase().indexOf(word) : -1;
  const start = at > LENGTH - LEAD ? text.lastIndexOf(" ", at - LEAD) + 1 : 0;
  const end = start + LENGTH;
  const ellipsis = text.length > end ? "…" : "";
  if (at < 0 || at + word.length > end) return [text.slice(start, end) + ellipsis, "", ""];
  return [
    (start ? "…" : "") + text.slice(start, at),
    text.slice(at, at + word.length),
    text.slice(at + word.length, end) + ellipsis,
  ];
}
