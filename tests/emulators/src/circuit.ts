// The matrix as docs/build-a-board.md wires it. It shares no code with the firmware, so each checks the other.

const FILES = [..."abcdefgh"];
const RANKS = [..."12345678"];

/** Indexed by row, then column. */
const SWITCHES = [
  ...RANKS.map((rank) => FILES.map((file) => file + rank)),
  ["new-game", "take-back", "enter-pos", "multi-move", "hint", "sound", "level", "move"],
  ["king", "queen", "rook", "bishop", "knight", "pawn"],
];

/** Indexed by lamp line, then column. */
const LAMPS = [FILES, RANKS, ["white", "black", "check", "draw-mate", "enter-pos"]];

export function bit(mask: number, index: number): boolean {
  return ((mask >> index) & 1) === 1;
}

export class Circuit {
  /** Called when a contact has changed, so that the chip looks at `lowRows` again. */
  onContact = (): void => {};

  /** For each column, the rows that closed switches join it to. */
  readonly #joined: number[] = FILES.map(() => 0);
  readonly #litMicros = new Map<string, number>();
  #lowColumns = 0;
  #highLampLines = 0;
  #since = 0;

  setContact(name: string, closed: boolean): void {
    const row = SWITCHES.findIndex((names) => names.includes(name));
    const column = SWITCHES[row]?.indexOf(name);
    if (column === undefined) {
      throw new Error(`no switch is called "${name}"`);
    }
    const rows = this.#joined[column] ?? 0;
    this.#joined[column] = closed ? rows | (1 << row) : rows & ~(1 << row);
    this.onContact();
  }

  /** The chip's outputs have changed. */
  drive(lowColumns: number, highLampLines: number, micros: number): void {
    this.#addLitTime(micros);
    this.#lowColumns = lowColumns;
    this.#highLampLines = highLampLines;
  }

  /** The rows with a path to a low column. The path may lead through other columns, which is how ghosts arise. */
  get lowRows(): number {
    let low = 0;
    for (let before = -1; low !== before; ) {
      before = low;
      this.#joined.forEach((rows, column) => {
        if (bit(this.#lowColumns, column) || (rows & low) !== 0) {
          low |= rows;
        }
      });
    }
    return low;
  }

  /** How long each lamp that has carried any current did so since the last call, in the order of the protocol's bits. */
  takeLitMicros(micros: number): [string, number][] {
    this.#addLitTime(micros);
    const times = LAMPS.flat().map((lamp): [string, number] => [lamp, this.#litMicros.get(lamp) ?? 0]);
    this.#litMicros.clear();
    return times.filter(([, time]) => time > 0);
  }

  #addLitTime(micros: number): void {
    for (const [line, lamps] of LAMPS.entries()) {
      if (bit(this.#highLampLines, line)) {
        for (const lamp of lamps.filter((_, column) => bit(this.#lowColumns, column))) {
          this.#litMicros.set(lamp, (this.#litMicros.get(lamp) ?? 0) + micros - this.#since);
        }
      }
    }
    this.#since = micros;
  }
}
