import { saveFile } from "./files";
import { Voice } from "./voice";
import {
  type Art,
  type Frame,
  type Message,
  patched,
  type Scene,
  type Setup,
  type Tap,
  unpacked,
} from "./wire";

const PATIENCE_MS = 3000;

/** The conversation with one Python session, shared by every view of it. */
export class Link {
  scene?: Scene;
  setup?: Setup;
  art = new Map<string, Art>();
  notice = "";
  readonly voice = new Voice();
  private serial = -1;
  private rev = 0;
  private views = new Set<() => void>();
  private waiting = false;
  private watchdog = 0;
  private timer = 0;

  constructor(private post: (message: Message) => void) {}

  watch(redraw: () => void): () => void {
    this.views.add(redraw);
    redraw();
    this.startTimer();
    return () => this.views.delete(redraw);
  }

  receive(frame: Frame): void {
    const asked = this.waiting;
    this.waiting = false;
    clearTimeout(this.watchdog);
    if (frame.reset) {
      this.setup = frame.reset;
      this.art.clear();
    } else if (frame.serial !== this.serial + 1) {
      // After a reload, the page has missed what this frame builds on.
      this.send({ sync: true });
      return;
    }
    for (const [id, art] of unpacked(frame)) this.art.set(id, art);
    this.serial = frame.serial;
    this.rev = frame.rev;
    this.scene = patched(!frame.reset && this.scene, frame.scene) as Scene;
    this.tell(frame.notice ?? "");
    if (asked && frame.download) saveFile(frame.download);
    this.voice.say(this.notice || spoken(this.scene), this.setup?.lang ?? "");
    this.startTimer();
  }

  /** Does nothing while an answer is due, since the tap would be meant for an old scene. */
  tap(tap: Tap): void {
    if (!this.waiting) this.send({ ...tap, rev: this.rev });
  }

  tell(notice: string): void {
    this.notice = notice;
    for (const redraw of this.views) redraw();
  }

  toggleVoice(): void {
    if (!this.setup || !this.scene) return;
    const { lang, words } = this.setup;
    const possible = this.voice.toggle(lang);
    this.voice.say(spoken(this.scene), lang);
    this.tell(possible ? "" : words.noVoice);
  }

  private send(message: Message): void {
    this.waiting = true;
    this.watchdog = setTimeout(() => {
      this.waiting = false;
      this.tell(this.setup?.words.silent ?? "Python is not answering. Run this cell again.");
    }, PATIENCE_MS);
    this.post(message);
  }

  private startTimer(): void {
    clearTimeout(this.timer);
    const { rev, scene } = this;
    if (!scene?.timer) return;
    const [pause, on] = scene.timer;
    this.timer = setTimeout(async () => {
      await this.voice.finished;
      if (rev === this.rev && this.views.size) this.tap({ on, timer: true });
    }, pause);
  }
}

export function spoken({ dialog, speech, news, message }: Scene): string {
  if (dialog) return dialog.speech ?? dialog.title;
  return speech ?? `${news ?? ""} ${message ?? ""}`;
}
