import 'arcade-elements/game-archive';
import './game.js';
