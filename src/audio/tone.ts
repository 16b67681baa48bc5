// Tone's main module makes an AudioContext of its own as it loads, too late for the gesture that
// could have unlocked it. These modules do not, so the page keeps the one that it made in time.
import './quiet';

export { Compressor } from 'tone/build/esm/component/dynamics/Compressor.js';
export { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
export { Convolver } from 'tone/build/esm/component/filter/Convolver.js';
export type { BaseContext } from 'tone/build/esm/core/context/BaseContext.js';
export { Context } from 'tone/build/esm/core/context/Context.js';
export { Gain } from 'tone/build/esm/core/context/Gain.js';
export { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
export type { Param } from 'tone/build/esm/core/context/Param.js';
export { ToneAudioBuffer } from 'tone/build/esm/core/context/ToneAudioBuffer.js';
export type { InputNode } from 'tone/build/esm/core/context/ToneAudioNode.js';
export { connect } from 'tone/build/esm/core/context/ToneAudioNode.js';
export { getContext, setContext } from 'tone/build/esm/core/Global.js';
export { WaveShaper } from 'tone/build/esm/signal/WaveShaper.js';
export { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
export { ToneOscillatorNode } from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
