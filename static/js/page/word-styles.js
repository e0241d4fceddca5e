// How the hand-in looks in Word. Everything is a named style, so that a student can change it in one place.
// Lengths are in twips (1/20 of a point), and sizes of type in half points.

export const PAGE = { width: 11906, height: 16838 }; // A4
export const MARGIN = 1304;
export const TINT = "EFE9FD";
export const RULE = /** @type {const} */ ({ style: "single", size: 4, color: "B9B2CC" });

const INK = "1D1830";
const SOFT = "57506E";
const ACCENT = "43219F";

/** @type {(latin: string, eastAsia: string) => import("../../docx/docx.js").IFontAttributesProperties} */
const font = (latin, eastAsia) => ({ ascii: latin, hAnsi: latin, cs: latin, eastAsia });
const BODY = font("Calibri", "宋体");
const HEADING = font("Calibri", "黑体");
const CODE = font("Consolas", "宋体");

/**
 * The character style for each kind of token that Prism finds.
 * @type {Record<string, string>}
 */
export const TOKEN_STYLES = {
  keyword: "code-keyword",
  decorator: "code-keyword",
  string: "code-string",
  "triple-quoted-string": "code-string",
  number: "code-number",
  boolean: "code-number",
  function: "code-name",
  "class-name": "code-name",
  builtin: "code-name",
  comment: "code-comment",
};

/** @type {Record<string, import("../../docx/docx.js").IRunStylePropertiesOptions>} */
const CHARACTER_STYLES = {
  "code-keyword": { color: "6B21C8", bold: true },
  "code-string": { color: "146C37" },
  "code-number": { color: "A8430A" },
  "code-name": { color: "0B57B0" },
  "code-comment": { color: "6A6480" },
  "inline-code": { font: CODE, size: 17, noProof: true },
  "inline-gap": { color: "5D4300", shading: { type: "clear", fill: "FDF0C8" } },
  "verdict-pass": { color: "14663F", bold: true },
  "verdict-fail": { color: "A32517", bold: true },
  "verdict-unknown": { color: "5D4300", bold: true },
};

/** @type {Record<string, Omit<import("../../docx/docx.js").IParagraphStyleOptions, "id">>} */
const PARAGRAPH_STYLES = {
  Subtitle: { run: { color: SOFT, size: 22 }, paragraph: { alignment: "center", spacing: { after: 280 } } },
  "Body Text": { paragraph: { spacing: { after: 100, line: 288, lineRule: "auto" } } },
  Note: {
    paragraph: {
      spacing: { before: 80, after: 120 },
      indent: { left: 160 },
      border: { left: { style: "single", size: 18, color: "A32517", space: 6 } },
    },
  },
  "Table Text": { run: { size: 19 } },
  "Table Heading": { run: { size: 19, bold: true, font: HEADING } },
  "After Table": { paragraph: { spacing: { line: 140, lineRule: "exact" } } },
  Figure: { paragraph: { alignment: "center", keepNext: true, spacing: { before: 60, after: 60 } } },
  Caption: { run: { size: 18, color: SOFT }, paragraph: { alignment: "center", spacing: { after: 140 } } },
  "Source Code": {
    run: { font: CODE, size: 18, noProof: true },
    paragraph: { spacing: { line: 240, lineRule: "exact" } },
  },
  Footer: { run: { size: 17, color: SOFT }, paragraph: { alignment: "center" } },
};

/** @type {(language: string) => import("../../docx/docx.js").IStylesOptions} */
export const styles = (language) => ({
  default: {
    document: {
      run: {
        font: BODY,
        size: 21,
        color: INK,
        language: { value: language === "zh" ? "en-US" : language, eastAsia: "zh-CN" },
      },
    },
    title: { run: { font: HEADING, size: 44, bold: true }, paragraph: { alignment: "center", spacing: { after: 80 } } },
    heading1: {
      run: { font: HEADING, size: 28, bold: true, color: ACCENT },
      paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 280, after: 120 } },
    },
    heading2: {
      run: { font: HEADING, size: 23, bold: true, color: INK },
      paragraph: { keepNext: true, outlineLevel: 1, spacing: { before: 200, after: 80 } },
    },
  },
  paragraphStyles: [
    { id: "Normal", name: "Normal", quickFormat: true },
    ...Object.entries(PARAGRAPH_STYLES).map(([name, style]) => ({
      id: name.replace(" ", ""),
      name,
      basedOn: "Normal",
      ...style,
    })),
  ],
  characterStyles: Object.entries(CHARACTER_STYLES).map(([id, run]) => ({ id, name: id, run })),
});

/** @type {(left: number, hanging: number) => { paragraph: { indent: { left: number, hanging: number } } }} */
const indented = (left, hanging) => ({ paragraph: { indent: { left, hanging } } });

/** @type {import("../../docx/docx.js").INumberingOptions} */
export const numbering = {
  config: [
    {
      reference: "headings",
      levels: [
        { level: 0, format: "decimal", text: "%1", style: indented(400, 400) },
        { level: 1, format: "decimal", text: "%1.%2", style: indented(700, 700) },
      ],
    },
    { reference: "bullets", levels: [{ level: 0, format: "bullet", text: "•", style: indented(400, 260) }] },
    {
      reference: "lines",
      levels: [
        {
          level: 0,
          format: "decimal",
          text: "%1",
          alignment: "right",
          style: { ...indented(400, 160), run: { color: "6F6887", size: 15 } },
        },
      ],
    },
  ],
};
