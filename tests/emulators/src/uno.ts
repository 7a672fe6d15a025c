import {
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  avrInstruction,
  CPU,
  PinState,
  portBConfig,
  portCConfig,
  portDConfig,
  timer0Config,
  usart0Config,
} from "avr8js";
import type { Chip, Send } from "./chip.js";
import { bit, type Circuit } from "./circuit.js";

const CYCLES_PER_MICRO = 16;
/** What the largest boot loader leaves. */
const FLASH_BYTES = 30 * 1024;
const RAM_BYTES = 2048;
/** The lower half of the RAM is left to the firmware's variables. */
const STACK_LIMIT = 0x100 + RAM_BYTES / 2;
const BAUD = 57_600;
const SLEEP = 0x9588;
/** avr8js does not sleep, so time is passed in steps of this many cycles until an interrupt comes. */
const NAP_CYCLES = 64;

/** The 74HC595's inputs, on port C. */
const [DATA, SHIFT, LATCH] = [3, 4, 5];

/** An ATmega328P with the shift register that drives its columns. */
export class Uno implements Chip {
  readonly #cpu: CPU;
  readonly #usart: AVRUSART;
  readonly #toChip: number[] = [];
  #hostReading = true;

  constructor(hex: Buffer, circuit: Circuit, send: Send) {
    this.#cpu = new CPU(new Uint16Array(readHex(hex).buffer), RAM_BYTES);
    new AVRTimer(this.#cpu, timer0Config);
    this.#usart = new AVRUSART(this.#cpu, usart0Config, CYCLES_PER_MICRO * 1e6);
    this.#usart.onRxComplete = () => this.#feed();
    this.#usart.onByteTransmit = (byte) => {
      if (Math.abs(this.#usart.baudRate / BAUD - 1) > 0.025 || this.#usart.bitsPerChar !== 8) {
        throw new Error(`the port runs at ${this.#usart.baudRate} baud with ${this.#usart.bitsPerChar} bits`);
      }
      // The wire has no flow control.
      if (this.#hostReading) {
        send(Uint8Array.of(byte));
      }
    };
    this.#wire(circuit);
  }

  get micros(): number {
    return this.#cpu.cycles / CYCLES_PER_MICRO;
  }

  runUntil(micros: number): void {
    const cpu = this.#cpu;
    while (this.micros < micros) {
      const asleep = cpu.progMem[cpu.pc] === SLEEP;
      avrInstruction(cpu);
      if (cpu.SP < STACK_LIMIT) {
        throw new Error(`the stack has grown down to 0x${cpu.SP.toString(16)}`);
      }
      const next = cpu.pc;
      cpu.tick();
      while (asleep && cpu.pc === next && this.micros < micros) {
        cpu.cycles += NAP_CYCLES;
        cpu.tick();
      }
    }
  }

  receive(bytes: Uint8Array): void {
    this.#toChip.push(...bytes);
    this.#feed();
  }

  setHostReading(reading: boolean): void {
    this.#hostReading = reading;
  }

  #feed(): void {
    const byte = this.#usart.rxBusy ? undefined : this.#toChip.shift();
    if (byte !== undefined) {
      this.#usart.writeByte(byte);
    }
  }

  #wire(circuit: Circuit): void {
    const portB = new AVRIOPort(this.#cpu, portBConfig);
    const portC = new AVRIOPort(this.#cpu, portCConfig);
    const portD = new AVRIOPort(this.#cpu, portDConfig);
    const rows = [
      ...[2, 3, 4, 5, 6, 7].map((pin) => ({ port: portD, pin })),
      ...[0, 1, 2, 3].map((pin) => ({ port: portB, pin })),
    ];
    const sense = (): void => {
      const low = circuit.lowRows;
      for (const [row, { port, pin }] of rows.entries()) {
        port.setPin(pin, port.pinState(pin) === PinState.InputPullUp && !bit(low, row));
      }
    };
    circuit.onContact = sense;
    portB.addListener(sense);
    portD.addListener(sense);

    // A 74HC595 powers up holding anything.
    let [shifted, latched, before] = [0x5a, 0x5a, 0];
    portC.addListener((levels) => {
      const high = levels & (this.#cpu.data[portCConfig.DDR] ?? 0);
      const rising = high & ~before;
      before = high;
      latched = bit(rising, LATCH) ? shifted : latched;
      circuit.drive(~latched & 0xff, high & 0b111, this.micros);
      if (bit(rising, LATCH)) {
        sense();
      }
      if (bit(rising, SHIFT)) {
        shifted = ((shifted << 1) | Number(bit(high, DATA))) & 0xff;
      }
    });
  }
}

/** The flash contents in an Intel HEX file. */
function readHex(hex: Buffer): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES);
  for (const line of hex.toString().trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), "hex");
    if (record[3] === 0) {
      flash.set(record.subarray(4, -1), record.readUint16BE(1));
    }
  }
  return flash;
}
