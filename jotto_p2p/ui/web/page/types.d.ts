// What the host sends. `state.py` and `review_state.py` make these.

type Score = { count: number; placed: number[] | null; solved: boolean };
type Mark = "crossed" | "circled";
type Message = { text: string; buttons: string[] };
type Turn = { guess: string; said: Score | null; right: boolean | null; spoken: string };
type Outcome = { headline: string; how: string; findings: string[] };
type Board = { columns: Column[]; outcome: Outcome | null; score: string };
/** The actions that may be sent now, each with the name of this moment. */
type Allowed = Record<string, string>;

interface Terms {
  rules: { length: number; distinct: boolean; placement: boolean; answers: "auto" | "hand" };
  words: string[];
  secrets: string[];
  custom: boolean;
  letters: Record<string, { capital: string; bare: string }>;
  keys: string[];
  variant: string[];
  howToPlay: { text: string; guess?: string; said?: Score }[];
  howToSolve: Terms["howToPlay"];
  signs: [string, string][];
  text: Record<string, string>;
}

interface Column {
  heading: string;
  active: boolean;
  turns: Turn[];
  found: boolean;
  target: { heading: string; word: string | null; link: string | null };
}

interface Entrance {
  screen: "entrance";
  heading: string;
  lines: string[];
  problem: string;
  code: string;
  wayBack: string;
  watchLink: string;
  allowed: Allowed;
}

interface Problem {
  screen: "problem";
  heading: string;
  lines: string[];
  allowed: Allowed;
}

interface Watched {
  screen: "watch";
  status: string;
  messages: Message[];
  board: Board;
  allowed: Allowed;
}

/** Enough to find a word in the browser's store. */
interface Sealed {
  id: string;
  seat: "host" | "guest";
  commitment: string | null;
}

/** A puzzle is a game with one column, and without the fields that are about an opponent. */
interface Game extends Sealed {
  screen: "game";
  phase: string;
  status: string;
  wanted: string;
  ended: boolean;
  choosing?: boolean;
  log?: "growing" | "final";
  hasChat?: boolean;
  mayCallOff?: boolean;
  countdown?: Countdown | null;
  board: Board;
  messages: Message[];
  allowed: Allowed;
  questions: Record<string, string>;
  rematchOffered?: boolean;
  prompts: Record<string, string>;
  opponent?: { commitment: string | null; word: string | null; salt: string | null };
  marks: Record<string, Mark>;
  styles: Record<string, string>;
  notes: string[];
  few: string[];
  chat: { mine: boolean; text: string }[];
  review: Review | null;
}

interface Review {
  players: {
    heading: string;
    counted: string;
    rows: ReviewRow[];
    remarks: string[];
    few: { text: string; splits: Split[] }[];
    way: { guess: string; said: Score }[];
  }[];
  columns: Record<string, string>;
  ownWay: string;
  note: string;
  share: string[];
}

interface ReviewRow {
  guess: string;
  said: Score;
  left: string;
  rarer: string;
  bar: number;
  skill: number;
  luck: string;
  better: string;
}

type Split = { guess: string; groups: { said: string; words: string[] }[] };

/** While it runs, `seconds` is the host's time at which it ends. */
type Countdown = { label: string; mine: boolean; seconds: number; running: boolean };

interface Room {
  here: string;
  people: { name: string; doing: string }[];
  tables: { id: string; names: string[]; pairing: string }[];
  columns: string[];
  standings: { rank: number; name: string; figures: number[] }[];
  solves: { rank: number; name: string; effort: string }[];
  clock: string;
}

interface Lobby {
  screen: "lobby";
  name: string;
  greeting: string;
  waiting: string;
  messages: Message[];
  room: Room;
  allowed: Allowed;
}

interface Wall {
  screen: "wall";
  link: string;
  code: { size: number; path: string };
  counts: Record<string, number[][]>;
  locked: string;
  room: Room;
  allowed: Allowed;
}

/** In a room, `owed` lists the words that the page must open. */
type PlayerState = (Entrance | Game | Lobby | Problem | Watched) & { owed?: Sealed[] };

interface Reply<State> {
  name: string;
  made: number;
  state?: State;
  stale?: boolean;
  refused?: Message;
}

// The page's own.

type Action = { type: string; text?: string; [field: string]: unknown };
type Unsent = { action: Action; moment?: string; late: boolean; acknowledge(reply: any): void };
type Trouble = { lines: string[]; otherTab?: boolean };
/** `theirs` is the opponent's seal, as this page first saw it. */
type Kept = { word: string; salt: string; theirs?: string };

/** What a player's sheet has, and a watcher's hasn't. */
interface Own {
  styleOf: (letter: string) => string;
  onTap?: (letter: string) => void;
  typed: string;
  draft: Child[];
  secret?: string;
  onPeek: () => void;
}

/** A description of an element. One whose `key` changes is made anew. */
type Part = {
  tag: string;
  props: Props;
  children: Child[];
  inputs?: string;
  describe?: () => Part;
};
type Child = Part | string | false | null | undefined;
type Props = { after?: (element: HTMLElement, isNew: boolean) => void; [name: string]: unknown };
