import { define } from '../../components/dom/define.js';
import { isBrowserFit, TooOld } from '../../components/frame/too-old.js';
import { AnalysisReport } from './analyser/analysis-report.js';
import { DrillPlayer } from './drills/drill-player.js';
import { RushPlayer } from './drills/rush-player.js';
import { LearnMenu } from './learn-menu.js';
import { LearnView } from './learn-view.js';
import { LessonPlayer } from './lessons/lesson-player.js';
import { MistakePlayer } from './mistakes/mistake-player.js';
import { PositionAnalyser } from './analyser/position-analyser.js';
import { PositionEditor } from './analyser/position-editor.js';
import { TaskPlayer } from './lessons/task-player.js';

define({
  'learn-analysis-report': AnalysisReport,
  'learn-position-editor': PositionEditor,
  'learn-position-analyser': PositionAnalyser,
  'learn-task-player': TaskPlayer,
  'learn-lesson-player': LessonPlayer,
  'learn-drill-player': DrillPlayer,
  'learn-rush-player': RushPlayer,
  'learn-mistake-player': MistakePlayer,
  'learn-menu': LearnMenu,
  'learn-view': isBrowserFit() ? LearnView : TooOld,
});

declare global {
  interface HTMLElementTagNameMap {
    'learn-view': LearnView;
  }
}
