// Defines the games' tags. It is a file of its own, which the page fetches when the owner first watches a run.
import '../../src/index.js';
