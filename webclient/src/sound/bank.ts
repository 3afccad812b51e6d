/** Holds every sample, ready to play. */
import type { Baked } from "./bake";
import type { SampleName } from "./samples";
import { SAMPLE_RATE } from "./synth";

export class Bank {
  private readonly buffers = new Map<SampleName, AudioBuffer>();

  add({ name, track }: Baked): void {
    const buffer = new AudioBuffer({ length: track.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(track, 0);
    this.buffers.set(name, buffer);
  }

  get(name: SampleName): AudioBuffer {
    const buffer = this.buffers.get(name);
    if (!buffer) throw new Error(`the bank has no sample "${name}"`);
    return buffer;
  }
}

/** Has the worker of baker.ts bake every sample. */
export function bankFrom(baker: Worker): Promise<Bank> {
  const bank = new Bank();
  return new Promise((resolve) => {
    baker.onmessage = ({ data }: MessageEvent<Baked | null>) => (data ? bank.add(data) : resolve(bank));
    baker.postMessage(null);
  });
}
