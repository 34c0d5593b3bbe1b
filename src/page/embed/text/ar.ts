// Arabic: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const ar: EmbedText = {
  preset: 'ما تريد تضمينه',
  puzzle: 'لغز',
  diagram: 'رسم',
  gameHow: 'لعبة كاملة مع التلميحات والنتائج.',
  puzzleHow: 'يجد القارئ المربعات الآمنة بالمنطق.',
  diagramHow: 'وضع للعرض فقط، بلا أزرار.',
  preview: 'معاينة',
  puzzlePosition: 'الوضع',
  positionHow: 'صف في كل سطر: أرقام للمربعات المكشوفة، ونقطة للمربع المغطى، وX للغم المعروف.',
  total: 'الألغام (اختياري)',
  goal: 'المربعات المطلوبة',
  findAll: 'كل الآمنة',
  findOne: 'أي مربع آمن',
  mendFirst: 'صحّح الخطأ أولًا.',
  format: 'نوع الشيفرة',
  iframeHow: 'يعمل حيثما يمكنك لصق فيديو.',
  scriptHow: 'للمواقع التي تسمح بالسكربتات. يمكنك تنسيقه بـ CSS.',
  ownFiles: 'أحفظ الملفات في موقعي',
  onlyHere: 'هذا العنوان يعمل على حاسوبك فقط. للموقع العام، احفظ الملفات فيه.',
  needsScripts: 'تحتاج لعبة {title} إلى JavaScript.',
  needsFrames: 'لا يمكن عرض {title} هنا.',
};
