// Hands the microphone's sound to the page, a tenth of a second at a time.

registerProcessor(
  "tap",
  class extends AudioWorkletProcessor {
    block = new Int16Array(Math.round(sampleRate / 10));
    filled = 0;

    process([[sound = []]]) {
      for (const sample of sound) {
        this.block[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
        if (this.filled < this.block.length) continue;
        this.port.postMessage(this.block.slice());
        this.filled = 0;
      }
      return true;
    }
  },
);
