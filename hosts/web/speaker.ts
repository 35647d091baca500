// Plays the game's samples as short buffers, end to end. An AudioWorklet would need a script URL, which a page's
// content security policy may forbid.
import type { Game } from "./module";

export class Speaker {
  #context: AudioContext | undefined;
  /** The sample up to which sound is scheduled. */
  #end = 0;
  #longestFrame = 0;
  /** Seconds for which there was sound to play, and no way to play it. */
  #silence = 0;
  #bedtime: ReturnType<typeof setTimeout> | undefined;

  /** Call on every frame, and after every press, since a browser starts sound only on a gesture. */
  feed(game: Game, frameSeconds: number): void {
    if (game.wasm.isSilent()) return;
    this.#stayUp();
    this.#context ??= new AudioContext();
    const context = this.#context;
    if (context.state !== "running") {
      if (navigator.userActivation?.hasBeenActive ?? true) void context.resume().catch(() => undefined);
      // One that we put to sleep wakes within moments. Otherwise sounds would pile up until a gesture, or the end of a call.
      this.#silence += frameSeconds;
      if (this.#end === 0 || this.#silence > 0.2) game.wasm.dropSounds();
      return;
    }
    this.#silence = 0;

    this.#longestFrame = Math.max(Math.min(frameSeconds, 0.1), this.#longestFrame * 0.995);
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.#end < now) this.#end = now + Math.ceil(0.015 * rate);
    const count = now + Math.ceil((0.04 + 2 * this.#longestFrame) * rate) - this.#end;
    if (count <= 0) return;

    const samples = game.wasm.render(count, rate);
    const buffer = context.createBuffer(1, count, rate);
    buffer.copyToChannel(new Float32Array(game.wasm.memory.buffer, samples, count), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / rate);
    this.#end += count;
  }

  /** Lets the audio thread sleep while the game does, once what is scheduled has played. */
  rest(): void {
    if (this.#context?.state === "running")
      this.#bedtime ??= setTimeout(() => this.#context?.suspend().catch(() => undefined), 500);
  }

  #stayUp(): void {
    clearTimeout(this.#bedtime);
    this.#bedtime = undefined;
  }

  close(): void {
    this.#stayUp();
    void this.#context?.close().catch(() => undefined);
    this.#context = undefined;
    this.#end = 0;
  }
}
