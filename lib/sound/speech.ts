// The browser's own speech. Many devices have no Arabic or Persian voice, so callers ask first.

/** A voice on the device is preferred, since any other sends the text to the browser's maker. */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.lang.toLowerCase().split(/[-_]/)[0] === lang);
  return voices.find(({ localService }) => localService) ?? voices[0];
}

/** Reports now, and again when the browser has loaded more voices. Gives the way to stop. */
export function watchVoice(lang: string, report: (hasVoice: boolean) => void): () => void {
  const check = (): void => report(voiceFor(lang) !== undefined);
  check();
  // Safari before 16 has speech, but no events on it.
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", check);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", check);
}

function hush(): void {
  speechSynthesis.cancel();
}

/** Cuts off whatever is being said. */
export function say(text: string, lang: string): void {
  const voice = voiceFor(lang);
  if (!voice) return;
  hush();
  // Some browsers would go on talking over the next page.
  addEventListener("pagehide", hush);
  const utterance = new SpeechSynthesisUtterance(text.replace(/[\u2066-\u2069]/g, ""));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
