import { EmbeddedChess } from './embedded.js';

// A page may include the script twice, perhaps from two addresses.
if (!customElements.get('earshot-chess')) customElements.define('earshot-chess', EmbeddedChess);
