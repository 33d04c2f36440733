const LONGEST_WAIT_MS = 12000;

/** Reads aloud once asked to, and only with voices on this device, so no words leave it. */
export class Voice {
  on = false;
  finished: Promise<unknown> = Promise.resolve();

  constructor() {
    // Some browsers load their list of voices only once it has been asked for.
    setTimeout(() => window.speechSynthesis?.getVoices(), 1000);
  }

  /** Returns false if there is no voice to turn on. */
  toggle(lang: string): boolean {
    if (this.on) speechSynthesis.cancel();
    else if (!localVoice(lang)) return false;
    this.on = !this.on;
    return true;
  }

  say(text: string, lang: string): void {
    const voice = this.on && localVoice(lang);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    this.finished = new Promise((done) => {
      utterance.onend = utterance.onerror = done;
      setTimeout(done, LONGEST_WAIT_MS);
    });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}

function localVoice(lang: string): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(lang),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}
