// What the computer and the page say to each other. Lengths are in the board's own square of 400.

export type Colour = "red" | "yellow" | "blue" | "green";
/** Parts of a sentence, each with its colour if it is a name. */
export type Rich = [Colour | null, string][];
export type Point = [x: number, y: number];
export type Rect = [x: number, y: number, width: number, height: number];
/** Angles are in radians, clockwise from the right. */
export type Pose = [x: number, y: number, size: number, lift: number, heading: number, bank: number];
export type Roll = [Colour, number];

export interface Sign {
  kind: "emblem" | "detail" | "not" | "victim" | "plane" | "face" | "cells";
  picture?: string;
  colour?: Colour;
  number?: number | null;
}

export interface Board {
  type: "board";
  key: string;
  title: string;
  backdrop: [string, string];
  rim: string;
  frame: Rect;
  cell: number;
  corner: number;
  landmarks: { picture: string; at: Point; size: number; facing: number }[];
  numbers: [number, Point][];
  /** A hangar's name plate, or else an apron. */
  homes: { colour: Colour; rect: Rect; name?: string }[];
  legend: { picture: string; text: string }[];
  rules: Rich[];
}

export interface Piece {
  id: string;
  colour: Colour;
  step: number;
  pose: Pose;
  /** How many planes the one on top of a pile stands for. */
  pile: number;
  isRetired: boolean;
  /** Whether its pilot stands over it, so that a lone plane is easy to find. */
  hasPin: boolean;
}

export interface Player {
  colour: Colour;
  face: string;
  status: string;
  /** The status in a figure or two. */
  brief: string;
  more: string[];
  progress: number;
  marks: string[];
}

export interface Still {
  turn: Colour | null;
  heading: Rich | null;
  pieces: Piece[];
  players: Player[];
  news: { signs: Sign[]; title: Rich; detail: Rich } | null;
  roll: Roll | null;
  /** Rows of the log that begin before this may be shown. */
  told: number;
}

export interface Flash {
  picture: string;
  way: [Point, Point];
  during: [number, number];
  size: number;
}

export interface Beat {
  milliseconds: number;
  still: Still;
  throw: Roll | null;
  tracks: Record<string, Pose[]>;
  flashes: Flash[];
}

export interface Seat {
  colour: Colour;
  name: string;
  face: string;
  /** Whether a person at this table plays it. */
  isOpen: boolean;
  isFree: boolean;
  note: string;
  team: boolean | null;
}

export interface Button {
  act: string;
  label: string;
  caption: Rich;
  signs: Sign[];
  piece?: string | null;
  number?: number | null;
  landing?: Point | null;
}

export interface Offer {
  seat: Colour;
  /** A real die is thrown for a computer player by whoever likes. */
  isForAnyone: boolean;
  mayRoll: boolean;
  question: Rich;
  buttons: Button[];
}

export interface Task {
  /** What `done` answers, in place of the table's moment. */
  moment: string;
  /** Its place in the log. */
  record: number;
  colour: Colour;
  face: string;
  picture: string;
  title: Rich;
  text: string;
}

export interface Ending {
  winners: Colour[];
  title: Rich;
  podium: { place: number; colour: Colour; face: string; name: string; honour: string; wins: number }[];
  mayPlayAgain: boolean;
}

export interface Row {
  first: number;
  sign: Sign;
  text: Rich;
}

export interface Table {
  type: "table";
  moment: string;
  seats: Seat[];
  mayRename: boolean;
  beats: Beat[];
  still: Still;
  /** Whether the last roll is still being played. */
  isMidMove: boolean;
  offer: Offer | null;
  task: Task | null;
  mayFinish: boolean;
  trouble: string | null;
  ending: Ending | null;
  log: Row[];
}

export interface Reaction {
  type: "reaction";
  picture: string;
  face: string | null;
  seat: Colour | null;
  name: string | null;
  text: string;
}

export interface Words {
  words: Record<string, string>;
  reactions: { reaction: string; picture: string; text: string }[];
}

export type ToPage =
  | Board
  | Table
  | Reaction
  | { type: "you"; seats: Colour[] }
  | { type: "refused"; why: string; text: string }
  | { type: "pong" };

export type Tap = { type: "act"; act: string; moment: string };

export type ToComputer =
  | Tap
  | { type: "sit"; seat: Colour; name: string }
  | { type: "leave"; seat: Colour }
  | { type: "react"; reaction: string }
  | { type: "ping" };
