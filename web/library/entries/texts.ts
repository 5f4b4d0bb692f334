// What reads the package's data in each language.
export { describer } from "../describe";
export { searcher } from "../search";
export { writer } from "../texts";
