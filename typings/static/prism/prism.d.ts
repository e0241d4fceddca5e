// The little of Prism that page/paper.js uses. The build makes the module itself.
export type Token = { type: string; content: Tokens };
export type Tokens = string | Token | (string | Token)[];
declare const Prism: { languages: { python: object }; tokenize(text: string, grammar: object): Tokens };
export default Prism;
