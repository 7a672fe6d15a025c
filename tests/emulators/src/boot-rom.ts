// rp2040js comes with neither the boot ROM nor a flash chip that answers commands. This stands in for both.

import type { RP2040 } from "rp2040js";

const ROM_BYTES = 0x4000;
/** The ROM keeps the address of its look-up function here. */
const LOOK_UP_POINTER = 0x18;
const LOOK_UP = 0x100;
const COPY = 0x200;
const DO_NOTHING = 0x300;

/** The ROM's functions by their two-letter codes. The flash here needs no switching between modes. */
const FUNCTIONS = new Map([
  ["C4", COPY],
  ["IF", DO_NOTHING],
  ["EX", DO_NOTHING],
  ["FC", DO_NOTHING],
]);

const STAGE_2_BYTES = 256;
const STAGE_2_ADDRESS = 0x2004_1f00;

const SSI = 0x1800_0000;
const SSI_DATA = 0x60;
const READ_UNIQUE_ID = 0x4b;
/** Four dummy bytes come before the number. */
const UNIQUE_ID_ANSWER = Buffer.from("00000000E6605838830F9A2C", "hex");

export class BootRom {
  readonly #chip: RP2040;

  /** Starts the image's second-stage loader from RAM, as the ROM does. */
  constructor(chip: RP2040) {
    this.#chip = chip;
    chip.writeUint32(LOOK_UP_POINTER, LOOK_UP | 1);
    this.#copy(STAGE_2_ADDRESS, 0x1000_0000, STAGE_2_BYTES);
    chip.core.SP = STAGE_2_ADDRESS;
    chip.core.PC = STAGE_2_ADDRESS;
    chip.core.LR = 0;
    this.#answerUniqueId();
  }

  /** If the processor has entered the ROM, does that function's work and returns from it. */
  serveCall(): boolean {
    const { core } = this.#chip;
    if (core.PC >= ROM_BYTES) {
      return false;
    }
    const [first = 0, second = 0, third = 0] = core.registers;
    if (core.PC === LOOK_UP) {
      const code = String.fromCharCode(second & 0xff, second >> 8);
      const address = FUNCTIONS.get(code);
      if (address === undefined) {
        throw new Error(`the ROM function ${code} is not modelled`);
      }
      core.registers[0] = address | 1;
    } else if (core.PC === COPY) {
      this.#copy(first, second, third);
    } else if (core.PC !== DO_NOTHING) {
      throw new Error(`the firmware jumped to 0x${core.PC.toString(16)}`);
    }
    core.PC = core.LR & ~1;
    return true;
  }

  #copy(to: number, from: number, bytes: number): void {
    for (let offset = 0; offset < bytes; offset += 4) {
      this.#chip.writeUint32(to + offset, this.#chip.readUint32(from + offset));
    }
  }

  #answerUniqueId(): void {
    const ssi = this.#chip.findPeripheral(SSI);
    const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)];
    let answer: number[] = [];
    ssi.readUint32 = (offset) => (offset === SSI_DATA ? answer.shift() : undefined) ?? read(offset);
    ssi.writeUint32 = (offset, value) => {
      if (offset === SSI_DATA && (value & 0xff) === READ_UNIQUE_ID) {
        answer = [...UNIQUE_ID_ANSWER];
      }
      write(offset, value);
    };
  }
}
