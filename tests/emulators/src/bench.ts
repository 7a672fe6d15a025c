import { setTimeout as sleep, setImmediate as yieldToEvents } from "node:timers/promises";
import type { Chip } from "./chip.js";
import type { Circuit } from "./circuit.js";

/** How long the chip runs between two looks at the port. */
const SLICE_MICROS = 5_000;
/** Long enough to be read both ways by a scan that comes round every 8 ms. */
const BOUNCE_MICROS = 14_000;
const REST_MICROS = 60_000;
/** One period of blinking. */
const WATCH_MICROS = 500_000;
/** The share of the time for which a steady lamp carries current. */
const FULL_DUTY = 1 / 8;

export interface Lamps {
  steady: string[];
  blink: string[];
  /** Those that carried current, but not as much as a steady or a blinking lamp. */
  other: string[];
}

/** A hand and an eye at an emulated board. They keep the chip's time, so a busy computer changes nothing that they do. */
export class Bench {
  readonly #chip: Chip;
  readonly #circuit: Circuit;
  #random = 1;

  constructor(chip: Chip, circuit: Circuit) {
    this.#chip = chip;
    this.#circuit = circuit;
  }

  /** Lets the chip run, no faster than a real one. */
  async pass(micros = SLICE_MICROS): Promise<void> {
    const end = this.#chip.micros + micros;
    while (this.#chip.micros < end) {
      const slice = Math.min(SLICE_MICROS, end - this.#chip.micros);
      const due = performance.now() + slice / 1000;
      this.#chip.runUntil(this.#chip.micros + slice);
      const early = due - performance.now();
      await (early >= 1 ? sleep(early) : yieldToEvents());
    }
  }

  /** Closes or opens a switch, whose contact bounces first. */
  async operate(name: string, closed: boolean): Promise<void> {
    const settled = this.#chip.micros + BOUNCE_MICROS;
    for (let touching = closed; this.#chip.micros < settled; touching = !touching) {
      this.#circuit.setContact(name, touching);
      // The Park-Miller generator, so that every run bounces alike.
      this.#random = (this.#random * 48_271) % 0x7fff_ffff;
      this.#chip.runUntil(Math.min(settled, this.#chip.micros + 100 + (this.#random % 2000)));
    }
    this.#circuit.setContact(name, closed);
    await this.pass(REST_MICROS);
  }

  async watchLamps(): Promise<Lamps> {
    const lamps: Lamps = { steady: [], blink: [], other: [] };
    this.#circuit.takeLitMicros(this.#chip.micros);
    await this.pass(WATCH_MICROS);
    for (const [lamp, micros] of this.#circuit.takeLitMicros(this.#chip.micros)) {
      const near = (share: number): boolean => Math.abs(micros / WATCH_MICROS / FULL_DUTY - share) < 0.1;
      lamps[near(1) ? "steady" : near(0.5) ? "blink" : "other"].push(lamp);
    }
    return lamps;
  }
}
