import { ConsoleLogger, GPIOPinState, LogLevel, Simulator } from "rp2040js";
import { BootRom } from "./boot-rom.js";
import type { Chip, Identity, Send } from "./chip.js";
import { bit, type Circuit } from "./circuit.js";
import { UsbHost } from "./usb-host.js";

const NANOS_PER_CYCLE = 8;
const FLASH_ADDRESS = 0x1000_0000;
const UF2_BLOCK_BYTES = 512;
const UF2_FAMILY_RP2040 = 0xe48b_ff56;

export class Pico implements Chip {
  readonly #simulator = new Simulator();
  readonly #rom: BootRom;
  readonly #usb: UsbHost;

  constructor(uf2: Buffer, circuit: Circuit, send: Send) {
    const { rp2040 } = this.#simulator;
    rp2040.logger = new ConsoleLogger(LogLevel.Error, true);
    writeUf2(uf2, rp2040.flash);
    this.#rom = new BootRom(rp2040);
    this.#usb = new UsbHost(rp2040, send);
    this.#wire(circuit);
  }

  get micros(): number {
    return this.#simulator.clock.micros;
  }

  get identity(): Identity | undefined {
    return this.#usb.identity;
  }

  runUntil(micros: number): void {
    const { clock } = this.#simulator;
    const { core } = this.#simulator.rp2040;
    while (clock.micros < micros) {
      if (core.waiting && core.interruptsUpdated && core.checkForInterrupts()) {
        core.waiting = false;
      }
      if (core.waiting) {
        clock.tick(Math.max(clock.nanosToNextAlarm, NANOS_PER_CYCLE));
      } else if (!this.#rom.serveCall()) {
        clock.tick(core.executeInstruction() * NANOS_PER_CYCLE);
      }
    }
  }

  receive(bytes: Uint8Array): void {
    this.#usb.write(bytes);
  }

  setHostReading(reading: boolean): void {
    this.#usb.setReading(reading);
  }

  #wire(circuit: Circuit): void {
    const { gpio } = this.#simulator.rp2040;
    const [columns, rows, lampLines] = [gpio.slice(0, 8), gpio.slice(8, 18), gpio.slice(18, 21)];
    const mask = (pins: typeof gpio, state: GPIOPinState): number =>
      pins.reduce((bits, pin, index) => bits | (Number(pin.value === state) << index), 0);
    const drive = (): void =>
      circuit.drive(mask(columns, GPIOPinState.Low), mask(lampLines, GPIOPinState.High), this.micros);
    const sense = (): void => {
      const low = circuit.lowRows;
      for (const [row, pin] of rows.entries()) {
        pin.setInputValue(pin.value === GPIOPinState.InputPullUp && !bit(low, row));
      }
    };
    circuit.onContact = sense;
    for (const pin of [...columns, ...lampLines]) {
      pin.addListener(drive);
    }
    for (const pin of [...columns, ...rows]) {
      pin.addListener(sense);
    }
  }
}

function writeUf2(uf2: Buffer, flash: Uint8Array): void {
  for (let start = 0; start < uf2.length; start += UF2_BLOCK_BYTES) {
    const block = uf2.subarray(start, start + UF2_BLOCK_BYTES);
    if (block.toString("latin1", 0, 4) !== "UF2\n" || block.readUint32LE(28) !== UF2_FAMILY_RP2040) {
      throw new Error(`the block at byte ${start} is not UF2 for the RP2040`);
    }
    flash.set(block.subarray(32, 32 + block.readUint32LE(16)), block.readUint32LE(12) - FLASH_ADDRESS);
  }
}
