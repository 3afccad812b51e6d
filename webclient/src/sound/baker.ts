/** A worker, bundled apart. Asked once, it sends every sample and then null, so that no frame waits for one. */
import { bake } from "./bake";
import { SAMPLES, type SampleName } from "./samples";

self.onmessage = () => {
  for (const name of Object.keys(SAMPLES) as SampleName[]) {
    const baked = bake(name);
    self.postMessage(baked, { transfer: [baked.track.buffer] });
  }
  self.postMessage(null);
  self.close();
};
