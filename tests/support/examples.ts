export { catchGame } from '../../docs/examples/catch';
export { createOutlineRenderer } from '../../docs/examples/outline-renderer';
export { Engine } from '../../src/core/engine';
