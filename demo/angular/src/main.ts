import { bootstrapApplication } from '@angular/platform-browser';
import 'arcade-elements';
import { App } from './App';

bootstrapApplication(App).catch(console.error);
