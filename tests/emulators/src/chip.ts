import type { Circuit } from "./circuit.js";

/** What a USB device calls itself. */
export interface Identity {
  product: string;
  serialNumber: string;
}

/** An emulated microcontroller that runs a firmware image. */
export interface Chip {
  /** The emulated time since power-up. */
  readonly micros: number;
  /** Known once the chip has been enumerated, if it speaks USB itself. */
  readonly identity?: Identity | undefined;
  runUntil(micros: number): void;
  /** Takes bytes from the host. */
  receive(bytes: Uint8Array): void;
  /** Whether the host collects what the chip sends. */
  setHostReading(reading: boolean): void;
}

export type Send = (bytes: Uint8Array) => void;

export type ChipConstructor = new (image: Buffer, circuit: Circuit, send: Send) => Chip;
