// biome-ignore lint/suspicious/noExplicitAny: PyScript's copy of CodeMirror comes with no types
export const codemirror: Record<string, Promise<any>>;
