import { define } from '../../components/dom/define.js';
import { AnalysisReport } from './elements/analysis-report.js';
import { DrillPlayer } from './elements/drill-player.js';
import { LearnMenu } from './elements/learn-menu.js';
import { LearnView } from './elements/learn-view.js';
import { LessonPlayer } from './elements/lesson-player.js';
import { MistakePlayer } from './elements/mistake-player.js';
import { PositionAnalyser } from './elements/position-analyser.js';
import { PositionEditor } from './elements/position-editor.js';
import { TaskPlayer } from './elements/task-player.js';

define({
  'learn-analysis-report': AnalysisReport,
  'learn-position-editor': PositionEditor,
  'learn-position-analyser': PositionAnalyser,
  'learn-task-player': TaskPlayer,
  'learn-lesson-player': LessonPlayer,
  'learn-drill-player': DrillPlayer,
  'learn-mistake-player': MistakePlayer,
  'learn-menu': LearnMenu,
  'learn-view': LearnView,
});

declare global {
  interface HTMLElementTagNameMap {
    'learn-view': LearnView;
  }
}
