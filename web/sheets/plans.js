// The types of what plans.py and modules.py write for the scripts, and of what the scripts store.

/** @typedef {Record<string, any>} Spec An input's declaration, as both runtimes read it. */
/** @typedef {(string | number)[]} Path */

/**
 * @typedef {object} Plan Where a value is, and how to show it.
 * @property {"input" | "step" | "result" | "write" | "name"} from
 * @property {string[]} path
 * @property {string} [title]
 * @property {string} [unit]
 * @property {string} [one] The unit after 1.
 * @property {string[]} [show]
 * @property {Plan[]} [columns]
 * @property {number} [lines]
 * @property {boolean} [numbered]
 * @property {string[]} [blank]
 * @property {number[]} [peeks] Those of them that have a button for their odds.
 * @property {number[]} [actions] The actions on each line, by their place among the sheet's.
 */
/** @typedef {Plan & {of: "sheet" | "line" | "target" | "action"}} Place */
/** @typedef {{place: Place, holds: boolean}} Condition */

/**
 * @typedef {object} Action
 * @property {string} title
 * @property {string} formula
 * @property {Record<string, Place>} given
 * @property {string[]} asks
 * @property {{input: Place, step: Place}[]} sets
 * @property {string[]} targets
 * @property {boolean} needsTarget
 * @property {Condition[]} when
 * @property {{parts: (string | Place)[], when: Condition[]}[]} says
 */

/**
 * @typedef {object} SheetPlan
 * @property {string} title
 * @property {string} formula
 * @property {Path} namedBy
 * @property {[string, string][]} titles
 * @property {[string, {notes: boolean}][]} written
 * @property {[string, Plan | number | null][]} trackers Each with its greatest value.
 * @property {Action[]} actions
 */

/**
 * @typedef {object} Kind A sheet that is kept, as every page of the site knows it.
 * @property {string} game
 * @property {string} sheet
 * @property {string} title
 * @property {string} gameTitle
 * @property {string} href
 * @property {Path} namedBy
 * @property {boolean} playable
 */

/**
 * @typedef {object} Option A row, as a picker offers it.
 * @property {string} id
 * @property {string} name
 * @property {string} [group]
 * @property {string} [hint]
 * @property {string} [more] Words that are searched, and not shown.
 * @property {string[]} [aliases]
 * @property {import("../search/match").Span} [span]
 */

/**
 * @typedef {object} Game A game's module, and the way to the site's root.
 * @property {(key: string) => any} library
 * @property {Map<string, any>} formulas
 * @property {Map<string, Option[]>} picks
 * @property {Map<string, Plan[]>} steps
 * @property {Map<string, SheetPlan>} sheets
 * @property {Map<string, string>} words
 * @property {string} root
 */

/**
 * @typedef {object} Saved One filled-in sheet. A file holds its id, and the keys up to `changed`.
 * @property {1} format
 * @property {string} game
 * @property {string} sheet
 * @property {string} name
 * @property {Record<string, any>} inputs
 * @property {Record<string, any>} written
 * @property {number} [changed]
 * @property {Path} [namedBy]
 * @property {number} [backedUp]
 * @property {string} [view]
 * @property {string[]} [aliases] The other keys that it has arrived under.
 * @property {string} [copyOf] The version of another sheet that it holds, until it is changed.
 */
/** @typedef {{id?: string, saved: Saved}} Version A sheet in a file or a link, which may lack an id. */
/** @typedef {{id: string, saved: Saved, deleted?: boolean}} Held A sheet on this device. */

export {};
