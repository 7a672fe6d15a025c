// Usage: node dist/main.js pico|uno IMAGE PORT
//
// Runs a firmware image, with its serial port on a pseudo-terminal that is linked at PORT. It reads one command a line,
// and answers each with a line of JSON once it is done:
//
//   close SWITCH, open SWITCH    works a switch
//   lamps                        watches the lamps for half a second
//   identity                     the names that the chip gave over USB, or null
//   host stalls, host reads      stops and resumes collecting what the chip sends

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Bench } from "./bench.js";
import type { ChipConstructor } from "./chip.js";
import { Circuit } from "./circuit.js";
import { Pico } from "./pico.js";
import { Uno } from "./uno.js";

const CHIPS: Record<string, ChipConstructor> = { pico: Pico, uno: Uno };

const [board = "", image, port] = process.argv.slice(2);
const Emulated = CHIPS[board];
if (!Emulated || !image || !port) {
  throw new Error("usage: main.js pico|uno IMAGE PORT");
}

// Node cannot make a pseudo-terminal. socat ends when its input does, so it never outlives this process.
const cable = spawn("socat", ["STDIO", `PTY,rawer,link=${port}`], { stdio: ["pipe", "pipe", "inherit"] });
const circuit = new Circuit();
const chip = new Emulated(readFileSync(image), circuit, (bytes) => cable.stdin.write(bytes));
cable.stdout.on("data", (bytes: Buffer) => chip.receive(bytes));
const bench = new Bench(chip, circuit);

async function obey(command: string): Promise<unknown> {
  const [verb, word = ""] = command.split(" ");
  if (verb === "close" || verb === "open") {
    return bench.operate(word, verb === "close");
  }
  switch (command) {
    case "lamps":
      return bench.watchLamps();
    case "identity":
      return chip.identity;
    case "host stalls":
    case "host reads":
      return chip.setHostReading(word === "reads");
    default:
      throw new Error(`unknown command: ${command}`);
  }
}

const commands: string[] = [];
let ended = false;
createInterface({ input: process.stdin })
  .on("line", (line) => commands.push(line))
  .on("close", () => {
    ended = true;
  });

while (!ended || commands.length > 0) {
  const command = commands.shift();
  if (command === undefined) {
    await bench.pass();
  } else {
    console.log(JSON.stringify((await obey(command)) ?? null));
  }
}
cable.stdin.end();
