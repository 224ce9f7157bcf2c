// Written by `make bundle` from mitaine_tutor/app/blocks.py. Do not edit.

export type Action = string;

export type Block =
  | Heading
  | Para
  | Prose
  | Embedded
  | NotebookTile
  | Box
  | Arena
  | Live
  | Details
  | Items
  | Sheet
  | Button
  | Link
  | Signpost
  | Portrait
  | Share
  | Copy
  | QrCode
  | Send
  | Awake
  | Ladder
  | Printer
  | Timer
  | Choice
  | Toggle
  | Form
  | Upload
  | Uploads
  | Stars
  | BarChart
  | Meter
  | LineChart
  | Fan
  | Gone
  | Picker
  | Markers
  | Felt
  | LoneHand
  | LonePile
  | RoundTable
  | TakenCards
  | Explained
  | Status
  | StepDots
  | LessonTile
  | TestQuestion
  | RankCounts
  | Clause
  | Glossary
  | Grid;

export interface Heading {
  type: "heading";
  text: string;
  level: number;
  anchor: string | null;
  place: string;
}

export interface Para {
  type: "text";
  text: string;
  tone: string;
}

export interface Prose {
  type: "prose";
  html: string;
  files: Array<string>;
}

export interface Embedded {
  type: "widget";
  id: string;
  still: boolean;
}

export interface NotebookTile {
  type: "notebook";
  route: string;
  title: string;
  summary: string;
  kind: string;
  live: boolean;
}

export interface Box {
  type: "box";
  children: Array<Block | null>;
  style: string;
  key: string | null;
  label: string;
}

export interface Arena {
  type: "arena";
  before: Array<Block | null>;
  stage: Block;
  said: Array<Block | null>;
  controls: Array<Block | null>;
  tools: Array<Block | null>;
  ways: Array<Block | null>;
  more: Array<Block | null>;
  style: string;
  fixed: boolean;
  cardless: boolean;
  key: string;
}

export interface Live {
  type: "live";
  children: Array<Block | null>;
  key: string;
  reveal: boolean;
}

export interface Details {
  type: "details";
  children: Array<Block | null>;
  summary: string;
  key: string;
  open: boolean;
}

export interface Items {
  type: "items";
  children: Array<Block | null>;
  ordered: boolean;
  style: string;
}

export interface Sheet {
  type: "sheet";
  head: Array<string>;
  rows: Array<Array<string | number | Block>>;
  caption: string;
}

export interface Button {
  type: "button";
  label: string;
  act: Action | null;
  key: string;
  style: string;
  icon: string | null;
  focus: boolean;
  repeats: boolean;
  pressed: boolean | null;
  lang: string | null;
  name: string | null;
}

export interface Link {
  type: "link";
  label: string;
  route: string;
  style: string;
  focus: boolean;
  current: boolean;
  icon: string | null;
}

export interface Signpost {
  type: "signpost";
  title: string;
  about: string;
  picture: string;
  route: string | null;
  act: Action | null;
  style: string;
}

export interface Portrait {
  type: "portrait";
  face: string;
}

export interface Share {
  type: "share";
  label: string;
  route: string;
}

export interface Copy {
  type: "copy";
  label: string;
  name: string;
  text: string;
  copied: string;
}

export interface QrCode {
  type: "qr";
  label: string;
  route: string;
}

export interface Send {
  type: "send";
  label: string;
  name: string;
  text: string;
}

export interface Awake {
  type: "awake";
}

export interface Ladder {
  type: "ladder";
  label: string;
  ranks: Array<string>;
}

export interface Printer {
  type: "printer";
  label: string;
}

export interface Timer {
  type: "timer";
  delay: number;
  act: Action;
  reading: boolean;
  idle: boolean;
}

export interface Choice {
  type: "choice";
  label: string;
  options: Array<Radio>;
  act: Action;
  key: string;
}

export interface Toggle {
  type: "toggle";
  label: string;
  on: boolean;
  act: Action;
  key: string;
}

export interface Form {
  type: "form";
  fields: Array<Field>;
  submit: string;
  act: Action | null;
  key: string;
  focus: boolean;
  edits: boolean;
  keeps: boolean;
}

export interface Upload {
  type: "upload";
  label: string;
  limit: number;
  act: Action;
  key: string;
}

export interface Uploads {
  type: "uploads";
  label: string;
  limit: number;
  most: number;
  act: Action;
  key: string;
}

export interface Stars {
  type: "stars";
  earned: number;
  label: string;
}

export interface BarChart {
  type: "bars";
  label: string;
  rows: Array<[string, number, string]>;
}

export interface Meter {
  type: "meter";
  label: string;
  done: number;
  count: number;
}

export interface LineChart {
  type: "lines";
  label: string;
  series: Array<Series>;
  across: string;
  band: Array<[number, number]>;
  marks: Array<[string, number]>;
}

export interface Fan {
  type: "cards";
  label: string;
  cards: Array<string>;
  lit: Array<string>;
  style: string;
}

export interface Gone {
  type: "gone";
  label: string;
  ranks: Array<Array<string>>;
}

export interface Picker {
  type: "picker";
  label: string;
  offered: Array<string>;
  chosen: Array<string> | null;
  act: Action;
  key: string;
}

export interface Markers {
  type: "markers";
  label: string;
  markers: Array<LaidMarker>;
  large: boolean;
}

export interface Felt {
  type: "table";
  label: string;
  caption: string;
  seats: Array<Chair>;
  pile: Pile;
  taken: Taken | null;
  call: Standing | null;
  lit: Array<string>;
  prompt: string;
  hand: string;
  unseen: Array<string> | null;
  callLabel: string;
  calls: Array<CallButton>;
  act: Action | null;
  heard: Heard;
  key: string;
}

export interface LoneHand {
  type: "hand";
  label: string;
  cards: Array<string>;
  lit: Array<string>;
  callLabel: string;
  calls: Array<CallButton>;
  act: Action | null;
}

export interface LonePile {
  type: "pile";
  pile: Pile;
  lit: Array<string>;
}

export interface RoundTable {
  type: "round-table";
  label: string;
  caption: string;
  places: Array<Place>;
  stock: string;
  below: Block | null;
  key: string;
}

export interface TakenCards {
  type: "taken-cards";
  label: string;
  cards: Array<Keepable>;
  key: string;
}

export interface Explained {
  type: "explanation";
  title: string;
  tone: string;
  points: string;
  sentences: Array<Saying>;
  items: Array<[string, number]>;
  total: [string, number] | null;
  markers: Markers | null;
  ruling: string;
  rule: Link;
  changes: Array<Link>;
}

export interface Status {
  type: "status";
  verdict: Block | null;
  told: Array<Block | null>;
  earlier: Block | null;
  key: string;
}

export interface StepDots {
  type: "steps";
  label: string;
  steps: Array<StepDot>;
}

export interface LessonTile {
  type: "lesson";
  route: string;
  number: number;
  title: string;
  summary: string;
  tally: string;
  share: number;
  stars: Stars;
}

export interface TestQuestion {
  type: "test-question";
  key: number;
  text: string;
}

export interface RankCounts {
  type: "tally";
  label: string;
  ranks: Array<RankCount>;
}

export interface Clause {
  type: "clause";
  prose: Prose | null;
  ruling: string;
}

export interface Glossary {
  type: "glossary";
  other: string;
  terms: Array<[string, string, string]>;
}

export interface Grid {
  type: "grid";
  label: string;
  head: Array<string>;
  rows: Array<GridRow>;
  foot: Array<string>;
  meanings: Record<string, [string, string]>;
}

export interface Radio {
  value: string;
  label: string;
  chosen: boolean;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  lines: number;
  limit: number;
  hint: string;
  numeric: boolean;
  date: boolean;
}

export interface Series {
  name: string;
  values: Array<number>;
}

export interface LaidMarker {
  card: string | null;
  index: string;
  down: number;
  label: string;
}

export interface Chair {
  seat: number;
  name: string;
  turn: string;
  points: string;
  total: string;
  cards: Array<string> | null;
  backs: number;
  holds: string;
  markers: Markers | null;
  face: string;
  note: string;
}

export interface PileCard {
  card: string;
  mark: string | null;
  note: string;
}

export interface Pile {
  label: string;
  cards: Array<PileCard>;
  top: string;
}

export interface Taken {
  label: string;
  cards: Array<string>;
  own: boolean;
  lines: Array<[string, number]>;
}

export interface Standing {
  icon: string;
  title: string;
  stake: string;
}

export interface CallButton {
  call: string;
  label: string;
  prompt: string;
}

export interface HeardMove {
  key: string;
  card: string;
  text: string;
  sound: string;
}

export interface Heard {
  start: string;
  moves: Array<HeardMove>;
  hand: string;
  table: string;
}

export interface Place {
  key: string;
  where: string;
  name: string;
  count: string;
  cards: Array<string>;
  backs: number;
  lit: boolean;
  focus: boolean;
  act: Action | null;
}

export interface Keepable {
  key: string;
  card: string;
  label: string;
  kept: boolean;
  lit: boolean;
  act: Action | null;
}

export interface Saying {
  text: string;
  role: string;
  ruling: boolean;
}

export interface StepDot {
  route: string;
  label: string;
  done: boolean;
  current: boolean;
}

export interface RankCount {
  index: string;
  count: number;
  label: string;
}

export interface Dialog {
  label: string;
  children: Array<Block | null>;
  close: Action;
}

export interface Fault {
  key: string;
  text: string;
}

export interface Comforts {
  sounds: boolean;
  aloud: boolean;
  confirm: boolean;
}

export interface Carried {
  address: string;
  messages: Array<string>;
  waiting: boolean;
}

export interface Frame {
  site: boolean;
  away: boolean;
  lang: string;
  theme: string;
  comforts: Comforts;
  title: string;
  labels: Record<string, string>;
  deck: Record<string, [string, string]>;
  nav: Array<Link>;
  profile: string;
  profiles: Block | null;
  switch: Button;
  reference: Button;
  dialog: Dialog | null;
  notices: Array<Block | null>;
  problem: Fault | null;
  blocks: Array<Block | null>;
  rooms: Carried | null;
  route: string;
  memo: string;
  serial: number;
  heard: number;
  opened: number;
  pushes: number;
  moment: number;
  lasts: boolean;
  untouched: boolean;
}

export interface GridRow {
  name: string;
  route: string;
  marks: Array<string>;
}
