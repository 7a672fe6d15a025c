// The computer's end of a USB serial port. rp2040js's own cannot read a device's names or stop reading.

import {
  createSetupPacket,
  DataDirection,
  DescriptorType,
  type RP2040,
  SetupRecipient,
  SetupRequest,
  SetupType,
  setDeviceAddressPacket,
  setDeviceConfigurationPacket,
} from "rp2040js";
import type { Identity, Send } from "./chip.js";

const PACKET_BYTES = 64;
const BULK = 2;
const US_ENGLISH = 0x409;
/** In the controller's RAM, each endpoint has a word that starts an IN transfer, then one for OUT. */
const BUFFER_CONTROL = 0x80;

interface Endpoints {
  in: number;
  out: number;
}

export class UsbHost {
  identity: Identity | undefined;

  readonly #usb: RP2040["usbCtrl"];
  readonly #toDevice: number[] = [];
  /** The endpoints on which the device waits for a packet. */
  readonly #armed = new Set<number>();
  #endpoints: Endpoints | undefined;
  #reading = true;
  #heldTransfer: (() => void) | undefined;

  constructor(chip: RP2040, send: Send) {
    const usb = chip.usbCtrl;
    this.#usb = usb;

    const enumeration = this.#enumerate();
    let answer: number[] = [];
    const nextRequest = chip.clock.createAlarm(() => {
      const step = enumeration.next(Buffer.from(answer));
      answer = [];
      if (step.done) {
        this.#endpoints = step.value;
        this.#feed();
      } else {
        usb.sendSetupPacket(step.value);
      }
    });
    usb.onUSBEnabled = () => usb.resetDevice();
    usb.onResetReceived = () => nextRequest.schedule(1e6);
    usb.onEndpointWrite = (endpoint, packet) => {
      if (endpoint !== 0) {
        return send(packet);
      }
      answer.push(...packet);
      if (packet.length < PACKET_BYTES) {
        nextRequest.schedule(1e6);
      }
    };
    usb.onEndpointRead = (endpoint) => {
      this.#armed.add(endpoint);
      this.#feed();
    };

    // rp2040js completes an IN transfer at once. A real packet stays in the chip until the host asks for it.
    const transfer = usb.DPRAMUpdated.bind(usb);
    usb.DPRAMUpdated = (offset, value) => {
      if (!this.#reading && this.#endpoints && offset === BUFFER_CONTROL + 8 * this.#endpoints.in) {
        this.#heldTransfer = () => transfer(offset, value);
      } else {
        transfer(offset, value);
      }
    };
  }

  write(bytes: Uint8Array): void {
    this.#toDevice.push(...bytes);
    this.#feed();
  }

  setReading(reading: boolean): void {
    this.#reading = reading;
    if (reading) {
      this.#heldTransfer?.();
      this.#heldTransfer = undefined;
    }
  }

  #feed(): void {
    if (this.#endpoints && this.#toDevice.length > 0 && this.#armed.delete(this.#endpoints.out)) {
      this.#usb.endpointReadDone(this.#endpoints.out, Uint8Array.from(this.#toDevice.splice(0, PACKET_BYTES)));
    }
  }

  /** Yields each control request, and is resumed with the device's answer. */
  *#enumerate(): Generator<Uint8Array, Endpoints, Buffer> {
    yield setDeviceAddressPacket(1);
    const device = yield descriptorRequest(DescriptorType.Device, 0);
    const configuration = yield descriptorRequest(DescriptorType.Configration, 0);
    const product = yield descriptorRequest(DescriptorType.String, device.readUint8(15));
    const serialNumber = yield descriptorRequest(DescriptorType.String, device.readUint8(16));
    yield setDeviceConfigurationPacket(1);
    this.identity = { product: product.toString("utf16le", 2), serialNumber: serialNumber.toString("utf16le", 2) };
    return bulkEndpoints(configuration);
  }
}

function descriptorRequest(type: DescriptorType, index: number): Uint8Array {
  return createSetupPacket({
    dataDirection: DataDirection.DeviceToHost,
    type: SetupType.Standard,
    recipient: SetupRecipient.Device,
    bRequest: SetupRequest.GetDescriptor,
    wValue: (type << 8) | index,
    wIndex: type === DescriptorType.String ? US_ENGLISH : 0,
    wLength: 255,
  });
}

function bulkEndpoints(configuration: Buffer): Endpoints {
  const endpoints = { in: 0, out: 0 };
  for (let rest = configuration; rest.length > 0; rest = rest.subarray(rest.readUint8(0))) {
    if (rest[1] === DescriptorType.Endpoint && rest[3] === BULK) {
      const address = rest.readUint8(2);
      endpoints[address & 0x80 ? "in" : "out"] = address & 0x0f;
    }
  }
  return endpoints;
}
