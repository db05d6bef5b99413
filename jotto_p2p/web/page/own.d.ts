// The page's own types. `told.d.ts` has those of what the host sends.

type Mark = "crossed" | "circled";
type Marks = Record<string, Mark | null>;
/** The terms, with their words split apart. */
type OpenTerms = Omit<Terms, "words"> & { words: string[] };

interface Action extends Partial<Score> {
  type: string;
  text?: string;
  word?: string;
  commitment?: string;
  changes?: Marks;
  [field: string]: unknown;
}

/**
 * An action that waits in the outbox. Entries are sent in the order of their serials. A guess
 * `isHeld` while it is known to have waited out a pause without arriving.
 */
type Entry = { serial: number; action: Action; moment: string; isHeld?: boolean };

/** Why the host can't be played with. The first line is a heading. */
type Trouble = { kind: "unreachable" | "left" | "ended" | "otherTab" | "refused"; lines: string[] };

/** `theirs` is the opponent's seal, as this page first saw it. */
type Kept = { word: string; salt: string; theirs?: string };

type Clash = { kind: string; would: number };
type CountedRow = { lit: boolean[]; clash: Clash | null };
type Count = { rows: CountedRow[]; word: string };

/** The player's own answers, and how the marks and the typed letters stand with each. */
interface Counted {
  answers: { guess: string; said: Score }[];
  flags: (Clash | null)[];
  typed: Count | null;
}

/** What a player's sheet has, and a watcher's hasn't. */
interface Own {
  styleOf: (letter: string) => string;
  onTap?: (letter: string) => void;
  counted: Counted | null;
  draft: Child[];
  draftLength: number;
  secret?: string;
  spelling: Spelling | null;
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
