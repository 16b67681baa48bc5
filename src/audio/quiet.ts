// Tone logs a banner as it loads unless this is set first.
Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
