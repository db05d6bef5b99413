// What the host sends. `state.py` makes these.

type Score = { count: number; placed: number[] | null; solved: boolean };
type Turn = {
  guess: string;
  shown: string;
  said: Score | null;
  right: boolean | null;
  spoken: string;
};
type Column = {
  title: string;
  active: boolean;
  turns: Turn[];
  hunted: string;
  word: string | null;
  found: boolean;
};

interface Terms {
  rules: { length: number; distinct: boolean; placement: boolean; answers: "auto" | "hand" };
  words: string[];
  secrets: string[] | null;
  custom: boolean;
  letters: Record<string, { capital: string; bare: string }>;
  keys: string[];
  help: string[];
  variant: string[];
  accentsAdded: string;
}

interface Sheet {
  length: number;
  status: string;
  score: string;
  columns: Column[];
  outcome: { headline: string; how: string; findings: string[] } | null;
}

interface Game extends Sheet {
  game: string;
  phase: string;
  guessing: boolean;
  news: string;
  commitment: string | null;
  host: { name: string; commitment: string | null; word: string | null; salt: string | null };
  marks: Record<string, string>;
  looks: Record<string, string>;
  notes: string[];
  few: string[];
  chat: { mine: boolean; text: string }[];
  resign: string; // What to ask first, or "" if it can't be done now.
  close: string;
  rematch: boolean;
}

type Unseated = { status: string; key: string };
type Message<State> = {
  state?: State;
  beat?: number;
  refused?: string;
  ended?: string[];
  review?: string[][];
  log?: string;
};

// What the page draws. The first look stands for any that is missing.
type Tiles = { letters: string; looks: string[]; marks?: string };
type Row = Tiles & { kind?: string; count?: string; right?: boolean | null; spoken?: string };
type Own = { looks: Record<string, string>; draft: Row; secret: string };

// What the page stores. `theirs` is the host's commitment, as it was first seen.
type Kept = { word: string; salt: string; theirs?: string | null };
