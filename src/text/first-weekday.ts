interface WeekInfo {
  firstDay: number;
}

/** For a browser that has no data on weeks. Elsewhere they begin on Monday. */
const FROM_SUNDAY =
  'BD BR CA CO DO ET GT HK HN ID IL IN JP KE KR MX MZ NI PA PE PH PK PR PT PY SA SG SV TH TW US VE YE ZA';
const FROM_SATURDAY = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';

/** 1 for Monday to 7 for Sunday. */
export function firstWeekday(tag: string): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    tag,
  );
  const known = locale.getWeekInfo?.() ?? locale.weekInfo;
  if (known) return known.firstDay;
  const { region = '001' } = locale.maximize();
  return FROM_SUNDAY.includes(region) ? 7 : FROM_SATURDAY.includes(region) ? 6 : 1;
}
