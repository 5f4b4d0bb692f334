// A script imports these style sheets as text, and gives them to `addStyles`.
declare module "*.css" {
  const text: string;
  export default text;
}
