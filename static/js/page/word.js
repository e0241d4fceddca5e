// Writes a document of the hand-in as a Word file. ui/model/assignment/documents/blocks.py says what is in one.
import * as docx from "../../docx/docx.js";
import { loadTokenizer } from "./paper.js";
import { MARGIN, numbering, PAGE, RULE, styles, TINT, TOKEN_STYLES } from "./word-styles.js";

/**
 * @typedef {string | Phrase} Words
 * @typedef {Words | { kind: "code" | "gap", text: Words }} Line
 * @typedef {{ kind: "paragraph", text: Words, label: Words, tone: string }} Paragraph
 * @typedef {{ kind: "table", headings: Words[], widths: number[], rows: (Line | Line[])[][] }} Table
 * @typedef {{ kind: "picture", svg: string, width: number, height: number, caption: Words, description: Words }} Picture
 * @typedef {Paragraph | Table | Picture
 *   | { kind: "heading", text: Words, level: number }
 *   | { kind: "gap", text: Words }
 *   | { kind: "bullets", items: Words[] }
 *   | { kind: "listing", text: string }} Block
 */

const TEXT_WIDTH = PAGE.width - 2 * MARGIN;
const TWIPS_PER_PIXEL = 15;
const TALLEST_PICTURE = 820; // pixels
const SHARPNESS = 2.5; // dots to a pixel
const SHORT_TABLE = 5; // rows, which are kept on one page
const NOT_IN_XML = /(?![\t\n\x7f-\x9f])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** @param {Words} words */
const textOf = (words) =>
  (typeof words === "string" ? words : shell.text(words.key, words.values))
    .replace(/\r\n?/g, "\n")
    .replace(NOT_IN_XML, "\ufffd");

/**
 * Some text as a run. Word has an element of its own for a tab.
 * @type {(text: string, style?: string) => docx.TextRun}
 */
const run = (text, style) => {
  const parts = text.split(/(\t)/).filter(Boolean);
  return new docx.TextRun({ style, children: parts.map((part) => (part === "\t" ? new docx.Tab() : part)) });
};

/**
 * A paragraph for each line of a text.
 * @type {(words: Words, options: docx.IParagraphOptions, runStyle?: string) => docx.Paragraph[]}
 */
const paragraphs = (words, options, runStyle) =>
  textOf(words)
    .split("\n")
    .map((line) => new docx.Paragraph({ ...options, children: [run(line, runStyle)] }));

/** @param {Paragraph} paragraph */
function prose({ text, label, tone }) {
  if (!label) return paragraphs(text, { style: tone === "note" ? "Note" : "BodyText" });
  const children = [run(textOf(label), `verdict-${tone}`), run(`  ${textOf(text)}`)];
  return [new docx.Paragraph({ style: "BodyText", keepNext: true, children })];
}

/** @param {Table} table */
function table({ headings, widths, rows }) {
  const total = widths.reduce((sum, width) => sum + width);
  const columnWidths = widths.map((width) => Math.floor((TEXT_WIDTH * width) / total));
  /** @type {(line: Line, options: docx.IParagraphOptions) => docx.Paragraph[]} */
  const contentOf = (line, options) =>
    typeof line === "object" && "kind" in line
      ? paragraphs(line.text, options, `inline-${line.kind}`)
      : paragraphs(line, options);
  const tableRows = [headings, ...rows].map((cells, i) => {
    const keepNext = i === 0 || (rows.length <= SHORT_TABLE && i < rows.length);
    const options = { style: i ? "TableText" : "TableHeading", keepNext };
    const children = cells.map(
      (cell, column) =>
        new docx.TableCell({
          width: { size: columnWidths[column], type: "dxa" },
          shading: i ? undefined : { type: "clear", fill: TINT },
          children: [cell].flat().flatMap((line) => contentOf(line, options)),
        }),
    );
    return new docx.TableRow({ children, cantSplit: true, ...(i ? {} : { tableHeader: true }) });
  });
  const grid = new docx.Table({
    rows: tableRows,
    columnWidths,
    layout: "fixed",
    width: { size: TEXT_WIDTH, type: "dxa" },
    margins: { top: 40, bottom: 40, left: 90, right: 90 },
    borders: { top: RULE, bottom: RULE, left: RULE, right: RULE, insideHorizontal: RULE, insideVertical: RULE },
  });
  return [grid, new docx.Paragraph({ style: "AfterTable" })];
}

/**
 * A picture as a PNG, which unlike an SVG shows in every version of Word and WPS.
 * @param {Picture} picture
 */
async function png({ svg, width, height }) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const size = { width: Math.round(width * SHARPNESS), height: Math.round(height * SHARPNESS) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  /** @type {Blob} */
  const blob = await new Promise((resolve, reject) => canvas.toBlob((made) => (made ? resolve(made) : reject())));
  return blob.arrayBuffer();
}

/** @param {Picture} picture */
async function figure(picture) {
  const scale = Math.min(1, TEXT_WIDTH / TWIPS_PER_PIXEL / picture.width, TALLEST_PICTURE / picture.height);
  const caption = textOf(picture.caption);
  const image = new docx.ImageRun({
    type: "png",
    data: await png(picture),
    transformation: { width: picture.width * scale, height: picture.height * scale },
    altText: { name: caption.slice(0, 40), description: textOf(picture.description) },
  });
  return [new docx.Paragraph({ style: "Figure", children: [image] }), ...paragraphs(caption, { style: "Caption" })];
}

/**
 * A paragraph for each line of a file. Word numbers them as a list, so their text is only the code.
 * @type {(code: string, instance: number) => Promise<docx.Paragraph[]>}
 */
async function listing(code, instance) {
  const tokenize = await loadTokenizer();
  return tokenize(textOf(code)).map(
    (tokens) =>
      new docx.Paragraph({
        style: "SourceCode",
        numbering: { reference: "lines", level: 0, instance },
        children: tokens.map(({ kind, text }) => run(text, TOKEN_STYLES[kind])),
      }),
  );
}

/** @type {(block: Block, index: number) => Promise<(docx.Paragraph | docx.Table)[]>} */
async function elementsOf(block, index) {
  switch (block.kind) {
    case "heading": {
      const level = block.level - 1;
      return paragraphs(block.text, { style: `Heading${block.level}`, numbering: { reference: "headings", level } });
    }
    case "paragraph":
      return prose(block);
    case "gap":
      return paragraphs(block.text, { style: "BodyText" }, "inline-gap");
    case "bullets":
      return block.items.flatMap((item) =>
        paragraphs(item, { style: "BodyText", numbering: { reference: "bullets", level: 0 } }),
      );
    case "table":
      return table(block);
    case "picture":
      return figure(block);
    case "listing":
      return listing(block.text, index);
  }
}

/**
 * The bytes of a .docx, in the page's language.
 * @param {string} json
 */
export async function write(json) {
  /** @type {{ title: Phrase, subtitle: Phrase, blocks: Block[] }} */
  const { title, subtitle, blocks } = JSON.parse(json);
  /** @type {(docx.Paragraph | docx.Table)[][]} */
  const body = [paragraphs(title, { style: "Title" }), paragraphs(subtitle, { style: "Subtitle" })];
  for (const [index, block] of blocks.entries()) body.push(await elementsOf(block, index));
  const pageNumber = new docx.TextRun({ children: [docx.PageNumber.CURRENT, " / ", docx.PageNumber.TOTAL_PAGES] });
  const footer = new docx.Paragraph({ style: "Footer", children: [run(`${textOf(title)} · `), pageNumber] });
  const file = new docx.Document({
    title: textOf(title),
    creator: " ",
    lastModifiedBy: " ",
    styles: styles(document.documentElement.lang),
    numbering,
    defaultTabStop: 400, // four characters of code
    sections: [
      {
        properties: { page: { size: PAGE, margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN } } },
        footers: { default: new docx.Footer({ children: [footer] }) },
        children: body.flat(),
      },
    ],
  });
  return docx.Packer.toArrayBuffer(file);
}
