/** The sound and the browser notification that call a player back. */

import { recall, remember } from "../lib/storage";

const NOTE_SECONDS = 0.13;
const RING_SECONDS = 0.7;
/** In hertz. */
const TUNES = { call: [523, 659, 784], nudge: [659] };

const permitted = () => (window.isSecureContext && "Notification" in window ? Notification.permission : "unsupported");

class Alerts {
  wanted = $state(recall("alerts", { sound: true, notify: true }));
  permission = $state(permitted());

  #audio: AudioContext | undefined;
  #shown: Notification | undefined;
  #worker: Promise<ServiceWorkerRegistration> | undefined;

  get notifies(): boolean {
    return this.wanted.notify && this.permission === "granted";
  }

  async want(kind: "sound" | "notify", on: boolean): Promise<void> {
    this.wanted[kind] = on;
    remember("alerts", this.wanted);
    if (kind === "sound") this.ring("call");
    else if (on) this.permission = await Notification.requestPermission();
  }

  /** Browsers let a page start its sound only during a click or a key press. */
  unlock(): void {
    if (!this.wanted.sound) return;
    this.#audio ??= new AudioContext();
    void this.#audio.resume();
  }

  ring(tune: keyof typeof TUNES): void {
    const audio = this.#audio;
    if (!audio || !this.wanted.sound) return;
    for (const [index, frequency] of TUNES[tune].entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.16, start + 0.015);
      volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + RING_SECONDS);
    }
  }

  /** Only for someone who is looking elsewhere. */
  notify(title: string, body: string): void {
    if (!this.notifies || document.hasFocus()) return;
    const options = { body, tag: location.pathname, icon: "/icon.svg", data: { url: location.href } };
    try {
      this.#shown = new Notification(title, options);
      this.#shown.onclick = () => window.focus();
    } catch {
      this.#worker ??= navigator.serviceWorker.register("/notifications.js").then(() => navigator.serviceWorker.ready);
      void this.#worker.then((worker) => worker.showNotification(title, options));
    }
  }

  withdraw(): void {
    this.#shown?.close();
    void this.#worker?.then(async (worker) => {
      for (const shown of await worker.getNotifications({ tag: location.pathname })) shown.close();
    });
  }
}

export const alerts = new Alerts();
