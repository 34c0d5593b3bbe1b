import { define } from '../../components/dom/define.js';
import { isBrowserFit, TooOld } from '../../components/frame/too-old.js';
import { RiddleMenu } from './riddle-menu.js';
import { RiddlesView } from './riddles-view.js';

define({ 'riddle-menu': RiddleMenu, 'riddles-view': isBrowserFit() ? RiddlesView : TooOld });

declare global {
  interface HTMLElementTagNameMap {
    'riddles-view': RiddlesView;
  }
}
