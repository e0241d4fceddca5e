// The object that the scripts in static/js/boot/ and static/js/page/ build up between them.
// These types exist only for `tsc`. typings/dom.pyi says the same to mypy, of what Python calls.

type Pyodide = import("pyodide").PyodideAPI;
type Phrase = { key: string; values: Values };
type Values = { [slot: string]: string | Phrase | (string | Phrase)[] };
type Locales = Record<string, Record<string, string>>;
type Rest = { styles: string; phrases: Locales; parts: Record<string, string> };
type Appearance = { lang?: string; theme?: string; version?: number };

/** What tools/build/figures.py writes: figures by language and moves, and words by list and length. */
type Figures = {
  examples: Record<string, Record<string, Wanted>>;
  samples: Record<string, Record<string, [count: number, words: string[]]>>;
};

type WriteOutcome = "done" | "changed" | "full" | "blocked";

interface Store {
  read(name: string): string;
  write(name: string, text: string, expected?: string): WriteOutcome;
  names(start: string): string[];
}

interface Channel {
  ask(text: string): Promise<string | undefined>;
  give(name: string, content: Uint8Array): void;
  mount(folder: string, files: Blob[]): void;
  stop(): void;
}

interface Shell {
  // boot/shell.js
  /** The element with this id, which must be of this class. */
  byId<Kind extends Element>(id: string, kind: new () => Kind): Kind;
  /** The folder of this release's files, and the size of each of the large ones. */
  release: { folder: string; downloads: Record<string, number> };
  framed: boolean;
  /** What the names of this site's stored things begin with. */
  prefix: string;
  /** The whole address of what `fetch` is asked for. */
  urlOf(resource: RequestInfo | URL): string;
  /** The query that a downloaded file was made for, or "". */
  builtLink: string;
  /** The link's parameters, apart from any that are packed in its fragment. */
  parameters(): URLSearchParams;
  /** The link from the ? on. */
  query(): string;
  /** One of the link's parameters, in lower case. */
  parameter(name: string): string | undefined;
  rememberInAddress(name: string, value: string): void;

  // boot/stores.js and boot/database.js
  device: Store;
  tab: Store;
  database: {
    read(name: string): Promise<string>;
    write(name: string, bytes: Uint8Array, expected?: string): Promise<WriteOutcome>;
    names(start: string): Promise<string[]>;
  };
  askToPersist(): void;
  /** Tell Python that another tab has changed the text of this name, or with "" any text. */
  announceChange(name: string): void;

  // boot/embed.js
  tellParent(json: string): void;
  dropDisguise(): void;

  // boot/text.js and boot/appearance.js
  languages: string[];
  /** Add to the first screen's phrases, for each language. */
  addPhrases(tables: Locales): void;
  text(key: string, values?: Values, language?: string): string;
  /** Fill in the words that an element's attributes name. */
  translate(element: HTMLElement): void;
  say(element: HTMLElement, key: string, values?: Values): void;
  applyAppearance(): void;
  chooseAppearance(choice: Appearance): void;

  // boot/snapshot.js
  /** The stored snapshot of this release, if there is one. */
  snapshot: Promise<Response | undefined>;
  /** Start Python, from the snapshot if it is sound. */
  startPython(loadPyodide: (options: object) => Promise<Pyodide>): Promise<Pyodide>;
  /** Make a snapshot, if this visit had none to start from. */
  keepSnapshot(): void;
  dropSnapshot(): Promise<boolean>;

  // boot/offline.js
  /** While any tab is playing, a new release waits. */
  setPlaying(isPlaying: boolean): void;
  workOffline(): Promise<void>;
  /** Reload after a failure, without the snapshot and with any new release. */
  restart(): Promise<void>;

  // boot/guard.js, boot/loading-screen.js, boot/load.js and boot/one-file.js
  guardStorage(): Promise<unknown>;
  loadingScreen: {
    advance(bytes: number): undefined;
    fail(key: string, values?: Values): void;
    close(): void;
  };
  /** Options for a listener that is to be removed once Python is ready. */
  untilReady: AddEventListenerOptions;
  /** Import one of this release's scripts. */
  load(file: string): ReturnType<typeof JSON.parse>;
  python: Promise<Pyodide>;
  /** Begin to download Python, and start it. */
  start(): void;
  /** Python calls this when it accepts guesses. */
  ready(): void;
  /** Only in the one-file edition. It resolves once the files are unpacked. */
  oneFile?: Promise<void>;
  /** Likewise: the file itself. */
  ownSource?(): Blob;

  // boot/examples.js
  /** Unpack JSON that zlib has compressed. */
  inflate(response: Response): ReturnType<typeof JSON.parse>;
  figures(): Promise<Figures>;
  /** Draw the assignment's example after some moves, and keep it in the page's language. */
  showExample(holder: HTMLElement, moves: string): Promise<void>;

  // boot/rest.js
  /** Put in some of what index.html leaves out. */
  addToPage(rest: Rest): void;

  // boot/header.js
  showView(name: string): void;
  /** Translate and connect some markup that is about to join the page. */
  prepare(part: ParentNode): void;

  // page/
  draw(json: string): void;
  /** Add a Python function as a listener. Gives the number of elements that got it. */
  listen(selector: string, kind: string, listener: { copy(): EventListener }): number;
  /** JSON of each field, as `Field` in ui/platform/page.py. */
  fields(selector: string): string;
  /** Resolves just after the next frame has been painted. */
  painted(): Promise<void>;
  onKeys(guess: (text: string) => void, hint: () => void): void;
  download(address: string, name: string): "started" | "blocked" | "unknown";
  startWorker(): Channel | undefined;
}
