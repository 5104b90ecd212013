import { loadEngine } from 'earshot-chess';

// The test runner gives each file a process of its own, so no file sees another's games.
export const engine = await loadEngine();
