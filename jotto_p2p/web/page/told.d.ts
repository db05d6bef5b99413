// What the host sends. `python -m tests.room.support.page_types` makes this.

interface Rules {
  length: number;
  distinct: boolean;
  placement: boolean;
  answers: "auto" | "hand";
  assist: boolean;
}

interface Score {
  count: number;
  placed: number[] | null;
  solved: boolean;
}

interface Message {
  text: string;
  buttons: string[];
}

interface Letter {
  capital: string;
  bare: string;
}

interface RuleLine {
  text: string;
  guess: string | null;
  said: Score | null;
}

interface Terms {
  rules: Rules;
  words: string;
  secrets: string[];
  refusedSecrets: string[];
  custom: boolean;
  letters: Record<string, Letter>;
  keys: string[];
  variant: string[];
  howToPlay: RuleLine[];
  signs: [string, string][];
  assistSigns: [string, string][];
  countingSigns: [string, string][];
  counting: Record<string, string>;
  text: Record<string, string>;
}

interface WordTerms {
  length: number;
  custom: boolean;
  letters: Record<string, Letter>;
  keys: string[];
  variant: string[];
  howToPlay: RuleLine[];
}

interface Turn {
  guess: string;
  said: Score | null;
  right: boolean | null;
  spoken: string;
}

interface Target {
  heading: string;
  word: string | null;
  link: string | null;
}

interface Meter {
  step: number;
  spoken: string;
}

interface Column {
  heading: string;
  active: boolean;
  turns: Turn[];
  found: boolean;
  target: Target;
  meter: Meter | null;
}

interface Outcome {
  headline: string;
  how: string;
  findings: string[];
  mood: "won" | "lost" | "tied" | "none";
}

interface Seal {
  heading: string;
  game: string;
  seat: "host" | "guest";
  commitment: string;
  word: string | null;
  salt: string | null;
}

interface Board {
  columns: Column[];
  outcome: Outcome | null;
  score: string;
  seals: Seal[];
}

interface QuotedRow {
  number: number;
  guess: string;
  said: Score;
  letters: (boolean | null)[];
}

interface Proof {
  rows: QuotedRow[];
  text: string;
}

interface ReviewRow {
  guess: string;
  said: Score;
  left: string;
  skill: number;
  luck: string;
  better: string;
  proofs: Proof[];
  known: Record<string, boolean>;
  aboutKnown: string;
  remarks: string[];
}

interface ReviewedPlayer {
  heading: string;
  warning: string;
  countHeading: string;
  rows: ReviewRow[];
  opensAt: number;
  legend: string;
}

interface Review {
  players: ReviewedPlayer[];
  labels: Record<string, string>;
  note: string;
}

interface Sealed {
  id: string;
  seat: "host" | "guest";
  commitment: string;
}

interface Entrance {
  screen: "entrance";
  allowed: Record<string, string>;
  owed: Sealed[];
  messages: Message[];
  names: string[];
  keepsAwake: boolean;
  paused: string;
  heading: string;
  about: string;
  lines: string[];
  problem: string;
  code: string;
  defaultName: string;
  wayBack: string;
  watchLink: string;
}

interface Watched {
  screen: "watch";
  allowed: Record<string, string>;
  owed: Sealed[];
  messages: Message[];
  names: string[];
  keepsAwake: boolean;
  paused: string;
  status: string;
  board: Board;
}

interface Running {
  type: "running";
  endsAt: number;
}

interface Stopped {
  type: "stopped";
  secondsLeft: number;
}

interface Countdown {
  label: string;
  mine: boolean;
  time: Running | Stopped;
  notice: string;
}

interface Prompts {
  choose: string;
  thenGuess: string;
  lostWord: string;
}

interface Match {
  seat: "host" | "guest";
  commitment: string | null;
  prompts: Prompts;
  choosing: boolean;
  log: "growing" | "final";
  rematchOffered: boolean;
}

interface Spelling {
  shown: string;
  spoken: string;
  longest: number;
  tooMany: number[][];
  counted: boolean[][];
}

interface ChatLine {
  number: number;
  mine: boolean;
  text: string;
}

interface Game {
  screen: "game";
  allowed: Record<string, string>;
  owed: Sealed[];
  messages: Message[];
  names: string[];
  keepsAwake: boolean;
  paused: string;
  id: string;
  phase: string;
  status: string;
  wanted: string;
  ended: boolean;
  board: Board;
  questions: Record<string, string>;
  marks: Record<string, "crossed" | "circled">;
  styles: Record<string, string>;
  notes: string[];
  serial: number;
  showsHint: boolean;
  counts: boolean;
  hasAssist: boolean;
  few: string[];
  share: string[];
  review: Review | null;
  match: Match | null;
  wordTerms: WordTerms | null;
  spelling: Spelling | null;
  chat: ChatLine[] | null;
  countdown: Countdown | null;
  ifAway: string;
  mayCallOff: boolean;
}

interface Reply {
  name?: string;
  made?: number;
  state?: State;
  farewell?: string[];
  stale?: boolean;
  refused?: Message;
}

interface MemberLine {
  name: string;
  doing: string;
}

interface TableLine {
  id: string;
  names: string[];
}

interface Rank {
  rank: number;
  name: string;
  figures: number[];
}

interface SolveLine {
  rank: number;
  name: string;
  found: string;
  effort: string;
}

interface Winners {
  title: string;
  names: string[];
}

interface Finale {
  title: string;
  winners: Winners[];
}

interface Room {
  here: string;
  members: MemberLine[];
  tables: TableLine[];
  columns: string[];
  standings: Rank[];
  awaited: string;
  solvesHeading: string;
  solves: SolveLine[];
  clock: string;
  finale: Finale | null;
}

interface Problem {
  screen: "problem";
  allowed: Record<string, string>;
  owed: Sealed[];
  messages: Message[];
  names: string[];
  keepsAwake: boolean;
  paused: string;
  lines: string[];
}

interface Lobby {
  screen: "lobby";
  allowed: Record<string, string>;
  owed: Sealed[];
  messages: Message[];
  names: string[];
  keepsAwake: boolean;
  paused: string;
  name: string;
  greeting: string;
  waiting: string;
  levels: [string, string][];
  solve: string;
  solvingIsFirst: boolean;
  about: string;
  progress: string;
  places: string[];
  room: Room;
}

interface Code {
  size: number;
  path: string;
}

interface Wall {
  screen: "wall";
  allowed: Record<string, string>;
  owed: Sealed[];
  messages: Message[];
  names: string[];
  keepsAwake: boolean;
  paused: string;
  link: string;
  code: Code;
  meters: Record<string, number[]>;
  locked: string;
  room: Room;
}

type State = Entrance | Watched | Game | Problem | Lobby | Wall;
